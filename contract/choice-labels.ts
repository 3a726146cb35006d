import type { Choice, ChoiceNumbering, Question } from './questions';

const LATIN = 'abcdefghijklmnopqrstuvwxyz'.split('');
const ABJAD = 'أ ب ج د هـ و ز ح ط ي ك ل م ن س ع ف ص ق ر ش ت ث خ ذ ض'.split(' ');
const UNITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'];
const ROMAN = LATIN.map((_, at) => 'x'.repeat((at + 1) / 10) + (UNITS[(at + 1) % 10] ?? ''));
const upper = (labels: string[]) => labels.map((label) => label.toUpperCase());

const SERIES: Record<Exclude<ChoiceNumbering, 'none'>, string[]> = {
  abc: LATIN,
  ABCD: upper(LATIN),
  '123': [],
  iii: ROMAN,
  IIII: upper(ROMAN),
  abjad: ABJAD,
};

/** The label of the choice shown at `index`. Past the end of its series, that is its number. */
export function choiceLabel(index: number, numbering: ChoiceNumbering = 'abc'): string {
  return numbering === 'none' ? '' : (SERIES[numbering][index] ?? String(index + 1));
}

export function choicesInOrder({ choices, choiceLayout }: Question): Choice[] {
  return choiceLayout.flatMap((index) => choices[index] ?? []);
}
