/** For each question, the last run of descriptions before it, such as a history and then its X-ray. */
export function casesOf<Question extends { type: string }>(questions: Question[]): Question[][] {
  let descriptions: Question[] = [];
  return questions.map((question, index) => {
    if (question.type !== 'description') return descriptions;
    const goesOn = questions[index - 1]?.type === 'description';
    descriptions = goesOn ? [...descriptions, question] : [question];
    return [];
  });
}
