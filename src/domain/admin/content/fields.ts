import { textToHtml } from '#contract/answers';
import type { QuestionFields } from '#contract/content';
import type { Answer, ChoiceNumbering, GradedQuestion } from '#contract/questions';

export type FieldsType = QuestionFields['type'];
export type EditedChoice = QuestionFields['choices'][number];

export const BLANK_CHOICE: EditedChoice = { text: '', credit: 0, feedback: '' };

export const offersChoices = (type: FieldsType) => type === 'multichoice' || type === 'multiselect';

export function isRight(type: FieldsType, { credit }: EditedChoice): boolean {
  return type === 'multiselect' ? credit > 0 : credit === 1;
}

/** The others keep any part credit or penalty that their file gave them. */
export function withKey(fields: QuestionFields, index: number): QuestionFields {
  const { type, choices } = fields;
  const rights = choices.map((choice, at) =>
    type === 'multiselect' ? isRight(type, choice) !== (at === index) : at === index,
  );
  return { ...fields, choices: shareCredit(type, choices, rights) };
}

export function withoutChoice(fields: QuestionFields, index: number): QuestionFields {
  const { type } = fields;
  const choices = fields.choices.filter((_, at) => at !== index);
  const rights = choices.map((choice) => isRight(type, choice));
  return { ...fields, choices: shareCredit(type, choices, rights) };
}

function shareCredit(type: FieldsType, choices: EditedChoice[], rights: boolean[]): EditedChoice[] {
  const share = type === 'multiselect' ? 1 / rights.filter(Boolean).length : 1;
  return choices.map((choice, at) => {
    if (rights[at]) return { ...choice, credit: share };
    return isRight(type, choice) ? { ...choice, credit: 0 } : choice;
  });
}

/** Choices pass between the two types that offer them. Any other type starts afresh. */
export function withType(fields: QuestionFields, type: FieldsType): QuestionFields {
  if (offersChoices(type) && offersChoices(fields.type)) {
    const rights = fields.choices.map((choice) => isRight(fields.type, choice));
    const isOpen = type === 'multichoice' && rights.filter(Boolean).length > 1;
    const cleared = fields.choices.map((choice) => ({ ...choice, credit: 0 }));
    return { ...fields, type, choices: isOpen ? cleared : shareCredit(type, cleared, rights) };
  }
  const choices = {
    multichoice: [BLANK_CHOICE, BLANK_CHOICE],
    multiselect: [BLANK_CHOICE, BLANK_CHOICE],
    truefalse: ['True', 'False'].map((text) => ({ ...BLANK_CHOICE, text })),
    shortanswer: [{ ...BLANK_CHOICE, credit: 1 }],
    essay: [],
    description: [],
  }[type];
  return { ...fields, type, choices };
}

/** The question that a student gets from these fields, with its key, and the key as an answer. */
export function toQuestion(
  { type, stem, choices, feedback }: QuestionFields,
  choiceNumbering?: ChoiceNumbering,
): { question: GradedQuestion; key: Answer | null } {
  const isWritten = type === 'shortanswer';
  const labelled = choices.map((choice, at) => ({
    ...choice,
    _id: String(at),
    displayLabel: isWritten ? textToHtml(choice.text) : choice.text,
  }));
  const rights = labelled.filter((choice) => isRight(type, choice));
  const offered = isWritten ? [] : labelled;
  const ids = isWritten ? [] : rights.map(({ _id }) => _id);
  const remarks = labelled.filter((choice) => choice.feedback);
  const listed = (lines: string[]) =>
    lines.length > 1 ? `<ul><li>${lines.join('</li><li>')}</li></ul>` : lines.join('');
  const question: GradedQuestion = {
    ...UNANSWERED,
    type,
    displayText: stem,
    choices: offered,
    choiceLayout: [...offered.keys()],
    choiceNumbering,
    correctChoices: ids,
    displayCorrectAnswer: listed(rights.map(({ displayLabel }) => displayLabel)),
    displayFeedback: listed(remarks.map((one) => `${one.displayLabel}: ${one.feedback}`)),
    displayGeneralFeedback: feedback,
  };
  if (ids.length === 0) return { question, key: null };
  return { question, key: type === 'multiselect' ? { selected: ids } : { chosen: ids[0] ?? null } };
}

const UNANSWERED = {
  _id: 'draft',
  slot: 0,
  number: null,
  text: '',
  parts: [],
  chosen: null,
  written: null,
  maxMark: null,
  link: null,
  interactions: null,
  interactionProfile: null,
  isGraded: true,
  verdict: null,
  mark: null,
  correctChoice: null,
  correctAnswer: null,
  displayKeySentence: '',
} satisfies Partial<GradedQuestion>;
