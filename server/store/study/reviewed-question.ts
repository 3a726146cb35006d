// A reviewed question is stored in two parts: what a class has in common, once, and each student's
// response. Wherever the line between them is drawn, joining them gives back what was split.
import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { GradedQuestion } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { digest } from '../../security/digest';

export type Content = Pick<StudyQuestion, 'question' | 'displayIntro'>;

/** The fields that are not shared, and the refs of the shared ones' pictures. */
export type Response = Partial<GradedQuestion> & {
  pictureRefs: string[];
  /** In place of `chosen`, its index among the choices. Ids are digests, which do not compress. */
  chosenAt?: number;
};

/** Named one by one, so that a new field stays with its student until it is known to be impersonal. */
const SHARED = new Set<string>([
  '_id',
  'type',
  'text',
  'displayText',
  'displayPicture',
  'choices',
  'choiceNumbering',
  'choiceReviews',
  'correctChoice',
  'key',
  'displayGeneralFeedback',
] satisfies (keyof GradedQuestion)[]);

/** A key of several choices or parts is listed in the order that the student saw. */
const SHARED_IF_SINGLE = new Set<string>([
  'correctChoices',
  'correctAnswer',
  'displayCorrectAnswer',
  'displayKeySentence',
] satisfies (keyof GradedQuestion)[]);

/** A picture's ref, inside JSON. On Moodle it names the attempt, so it goes with the response. */
const PICTURE_REF = new RegExp(String.raw`(?<=${PICTURE_ATTRIBUTE}=\\")[^"\\]*(?=\\")`, 'g');

export function split({ question, displayIntro }: Content) {
  const isSingle = question.choices.length === 0 || question.correctChoice !== null;
  const isShared = (name: string) => SHARED.has(name) || (isSingle && SHARED_IF_SINGLE.has(name));
  const fields = Object.entries(question);
  const shared = Object.fromEntries(fields.filter(([name]) => isShared(name)));
  const json = JSON.stringify({ question: shared, displayIntro });
  const chosenAt = question.choices.findIndex(({ _id }) => _id === question.chosen);
  const response: Response = {
    ...Object.fromEntries(fields.filter(([name]) => !isShared(name))),
    ...(chosenAt >= 0 && { chosen: null, chosenAt }),
    pictureRefs: json.match(PICTURE_REF) ?? [],
  };
  const hasPicture = (json + JSON.stringify(response)).includes(PICTURE_ATTRIBUTE);
  return { content: json.replace(PICTURE_REF, ''), response, hasPicture };
}

export function joinParts(content: string, { pictureRefs, chosenAt, ...own }: Response): Content {
  let next = 0;
  const json = content.replace(PICTURE_REF, () => pictureRefs[next++] ?? '');
  const { question, displayIntro } = JSON.parse(json) as Content;
  if (chosenAt !== undefined) own.chosen = question.choices[chosenAt]?._id ?? null;
  return { question: Object.assign(question, own), displayIntro };
}

/** Tells apart the forms of one question, for which 48 bits of a digest are plenty. */
export function variantOf(shared: object): number {
  return parseInt(digest(JSON.stringify(shared)).slice(0, 12), 16);
}
