import type { HTMLElement } from 'node-html-parser';
import type { AnswerTo, IfPayload, Payloads } from '#contract/question-types';
import type { Answer, Choice, ChoiceNumbering, Part, QuestionType } from '#contract/questions';
import type { PlatformQuestion, QuestionReview } from '../../platform';

/** One question as Moodle drew it. A reader may take the tree apart. */
export interface DrawnQuestion {
  /** Moodle's name for its type. */
  type: string;
  /** As Moodle sent it, with the scripts that `body` lacks. */
  html: string;
  siteUrl: string;
  /** How many steps Moodle has recorded, of which the start is the first. */
  sequence: number;
  /** A teacher has set the mark, so the verdict says nothing of the parts. */
  isMarkedByHand: boolean;
  /** The id of its outermost element, by which a script names it. */
  frameId: string;
  /** The stem and the controls. */
  body: HTMLElement;
  stem: HTMLElement | null;
  /** Its form controls in page order, each named without the question's prefix. */
  controls: Control[];
  /** Moodle's state class, such as `answersaved` or `partiallycorrect`. */
  state: string | null;
  settings: Record<string, unknown>;
  /** The files saved with its response. */
  fileAreas: { area: string; files: { filename: string; filesize: number; fileurl: string }[] }[];
  /** Moodle's sentence naming the right answer. Empty unless it shows one. */
  keySentence: string;
  isOpen: boolean;
}

export interface Control {
  name: string;
  element: HTMLElement;
}

/** What a type must remember to turn an answer into form fields. It is stored as JSON. */
export type FieldMap = Record<string, string>;
export type Fields = Record<string, string>;

export type Key = Partial<
  Pick<
    QuestionReview,
    | 'correctChoices'
    | 'correctAnswerHtml'
    | 'key'
    | 'partReviews'
    | 'keySentenceHtml'
    | 'feedbackHtml'
  >
>;

export interface Reading {
  stemHtml: string;
  /** What its id is made from, if not `stemHtml`. */
  idStemHtml?: string;
  fileRefs?: PlatformQuestion['fileRefs'];
  pictureHtml?: string;
  choices?: Choice[];
  choiceNumbering?: ChoiceNumbering;
  parts?: Part[];
  payload?: Payloads;
  answer: Answer | null;
  fieldMap?: FieldMap;
  key?: Key;
}

/** To add a type, write one of these and list it in `question-types.ts`. */
export interface MoodleQuestionType<Type extends QuestionType> {
  /** Null, with the tree untouched, if the question is not of this type. */
  read(question: DrawnQuestion): ReadingOf<Type> | null;
  /** The fields that make Moodle hold exactly this answer, which may be blank. */
  write: AnswerTo<Type> extends null ? null : Writer<AnswerTo<Type>>;
}

/** Without `stemHtml`, the stem is taken as the reader left it. */
type ReadingOf<Type extends QuestionType> = Partial<Reading> &
  IfPayload<Type, { payload: Payloads }> & { answer: AnswerTo<Type> };
/** `held` is the answer that Moodle has now. Null leaves the slot out of the call altogether. */
export type Writer<Given> = (
  answer: Given,
  fieldMap: FieldMap,
  held: Answer | null,
) => Fields | null;
