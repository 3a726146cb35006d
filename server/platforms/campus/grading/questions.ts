import { isDeepStrictEqual } from 'node:util';
import type { KeyCorrection, KeyedQuestion, QuizFacts } from '#contract/grading';
import { AppError } from '../../../errors';
import { escapeHtml } from '../../../html/escape';
import { digest } from '../../../security/digest';
import type { ContentFolder } from '../../platform';
import type { QuizVersion } from '../attempts/versions';
import type { CampusQuiz } from '../content/model';
import { changeToYaml } from '../folder/edit-yaml';
import { ContentError } from '../problems';
import { rulesOf, type CampusQuestion, type QuestionBody } from '../questions/question';
import { toCorrection } from './corrections';
import { choicesOf, formOf, isSameKey, keyOf, partsOf, withKey } from './keys';
import { paragraphs } from './paragraphs';

export function factsOf(
  id: string,
  { name, course, maxGrade }: CampusQuiz | QuizVersion,
): QuizFacts {
  return { _id: id, name, courseName: course.name, maxGrade };
}

/** By id. Descriptions have none. */
export function numbersOf(questions: CampusQuestion[]): Map<string, number> {
  const asked = questions.filter(({ body }) => body.type !== 'description');
  return new Map(asked.map(({ id }, at) => [id, at + 1]));
}

/** Unlike a review, it names every answer that earns the mark. */
export function keyHtmlOf(body: QuestionBody): string {
  const form = formOf(body);
  if (form === 'parts' || form === 'fixed')
    return rulesOf(body).key?.(body).correctAnswerHtml ?? '';
  const labels = new Map(choicesOf(body).map(({ _id, displayLabel }) => [_id, displayLabel]));
  const entries = keyOf(body).map((entry) => labels.get(entry) ?? escapeHtml(entry));
  return entries.length > 1 ? `<ul><li>${entries.join('</li><li>')}</li></ul>` : entries.join('');
}

const versionOf = (question: CampusQuestion) => digest(JSON.stringify(question));

export function presentKeyed(question: CampusQuestion, number: number | undefined): KeyedQuestion {
  const { id, body, stemHtml, generalFeedbackHtml } = question;
  return {
    _id: id,
    number: number ?? null,
    displayText: stemHtml + (rulesOf(body).picture?.(body) ?? ''),
    choices: choicesOf(body),
    parts: partsOf(body),
    form: formOf(body),
    right: keyOf(body),
    displayKey: keyHtmlOf(body),
    displayExplanation: generalFeedbackHtml,
    version: versionOf(question),
  };
}

/** Writes a correction to the quiz's YAML, or takes it out if it restores the file's own key. */
export async function writeKey(folder: ContentFolder, quiz: CampusQuiz, wanted: KeyCorrection) {
  const question = quiz.questions.find(({ id }) => id === wanted.question);
  if (!question) throw new AppError('not_found');
  const { id, body } = question;
  const { asFiled = question, correction: earlier } = quiz.corrections.get(id) ?? {};
  const right = checkedKey(asFiled.body, wanted.right);

  const isExplained =
    !wanted.explanation || paragraphs(wanted.explanation) === question.generalFeedbackHtml;
  if (isSameKey(body, keyOf(body), right) && isExplained) return;
  if (wanted.version !== versionOf(question)) throw new AppError('edit_conflict');
  if (quiz.files.settings === null) throw new AppError('settings_unreadable');

  // The file's own key brings its own explanation back.
  const isUndone = isSameKey(body, keyOf(asFiled.body), right);
  const kept = isUndone ? undefined : earlier?.explanation;
  const correction = toCorrection(asFiled, right, wanted.explanation || kept);
  const change = await changeToYaml(folder, quiz.files.settings, (yaml) => {
    const { keys } = yaml.toJS() as { keys?: Record<string, unknown> | '' };
    // Another server, or somebody's editor, may be ahead of the content that this one has read.
    if (keys && earlier && !isDeepStrictEqual(keys[id], earlier)) {
      throw new AppError('edit_conflict');
    }
    if (!keys || typeof keys !== 'object') yaml.delete('keys');
    if (correction) yaml.setIn(['keys', id], yaml.createNode(correction));
    else if (Object.keys(keys ?? {}).length > 1) yaml.deleteIn(['keys', id]);
    else yaml.delete('keys');
  });
  await folder.write([change]);
}

/** The key as it would be read back. */
function checkedKey(body: QuestionBody, right: string[]): string[] {
  try {
    return keyOf(withKey(body, right));
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    throw new AppError('invalid_key', { userMessage: `That key does not fit. ${error.message}` });
  }
}
