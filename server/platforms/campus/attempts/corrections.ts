import { findMisfit, readAnswer } from '#contract/answers';
import { digest } from '../../../security/digest';
import type { PlatformQuestion } from '../../platform';
import type { CampusQuiz } from '../content/model';
import { rulesOf, type CampusQuestion } from '../questions/question';
import { presentQuestions } from './layout';
import type { QuizVersion } from './versions';

/** How a quiz's questions have been put right since a version of it was frozen. */
export interface Corrections {
  /** Today's question, where it asks the same thing with another key or other feedback. */
  corrected: Map<string, CampusQuestion>;
  /** The key has changed along with the question. The old one is in doubt, and the new one unseen. */
  withdrawn: Set<string>;
  /** Differs whenever the above do. */
  digest: string;
}

const known = new WeakMap<QuizVersion, { quiz: CampusQuiz | undefined; found: Corrections }>();

export function correctionsTo(version: QuizVersion, quiz: CampusQuiz | undefined): Corrections {
  const kept = known.get(version);
  if (kept && kept.quiz === quiz) return kept.found;
  const found = compare(version.questions, quiz?.questions ?? []);
  known.set(version, { quiz, found });
  return found;
}

function compare(frozen: CampusQuestion[], present: CampusQuestion[]): Corrections {
  const byId = new Map(present.map((question) => [question.id, question]));
  const frozenIds = new Set(frozen.map(({ id }) => id));
  // A question with no title gets a new id with its stem, and is then known only by its choices.
  const reworded = new Map(
    present
      .filter((question) => !frozenIds.has(question.id) && itemsOf(question).length > 2)
      .map((question) => [itemsOf(question).join(), question]),
  );
  const corrected = new Map<string, CampusQuestion>();
  const withdrawn = new Set<string>();
  for (const old of frozen) {
    const now = byId.get(old.id) ?? reworded.get(itemsOf(old).join());
    if (!now || teachingOf(old) === teachingOf(now)) continue;
    if (asksTheSame(old, now)) corrected.set(old.id, { ...now, id: old.id });
    else if (keyOf(old) !== keyOf(now) && isRelated(old, now)) withdrawn.add(old.id);
  }
  const all = JSON.stringify([[...corrected.values()], [...withdrawn]]);
  return { corrected, withdrawn, digest: digest(all) };
}

/** The ids of its choices, rows and gaps, which follow from their words. */
function itemsOf({ body }: CampusQuestion): string[] {
  const rules = rulesOf(body);
  const items = [...(rules.choices?.(body) ?? []), ...(rules.parts?.(body) ?? [])];
  return items.map(({ _id }) => _id).sort();
}

const teachingOf = ({ body, generalFeedbackHtml, verdictFeedbackHtml }: CampusQuestion) =>
  JSON.stringify([body, generalFeedbackHtml, verdictFeedbackHtml]);

function keyOf({ body }: CampusQuestion): string {
  const { correctChoices, correctAnswerHtml } = rulesOf(body).key?.(body) ?? {};
  return JSON.stringify([correctChoices?.toSorted(), correctAnswerHtml]);
}

/** One choice may be new or reworded. With more, its key would answer something never asked. */
function asksTheSame(old: CampusQuestion, now: CampusQuestion): boolean {
  const pictureOf = ({ body }: CampusQuestion) => rulesOf(body).picture?.(body);
  const seen = itemsOf(old);
  const unseen = itemsOf(now).filter((id) => !seen.includes(id));
  return old.stemHtml === now.stemHtml && pictureOf(old) === pictureOf(now) && unseen.length <= 1;
}

/** False where a title such as "Q1" has gone to another question, which says nothing of the old. */
function isRelated(old: CampusQuestion, now: CampusQuestion): boolean {
  const [before, after] = [itemsOf(old), itemsOf(now)];
  const sharesItems = before.length === 0 || before.some((id) => after.includes(id));
  return sharesItems || old.stemHtml === now.stemHtml;
}

/** A finished attempt's question, which keeps its mark, with what has been put right since. */
export function withCorrection(
  asked: PlatformQuestion,
  corrections: Corrections,
): PlatformQuestion {
  if (corrections.withdrawn.has(asked.id)) return { ...asked, isKeyWithdrawn: true };
  const now = corrections.corrected.get(asked.id);
  if (!now) return asked;

  const { slot, number } = asked;
  const paper = { questions: [now], layout: [[0, ...orderLike(asked, now)] as [number]] };
  const [blank] = presentQuestions(paper, new Map(), () => true);
  if (!blank) return asked;
  const fits = asked.answer && !findMisfit(blank, asked.answer);
  const answer = fits ? asked.answer : readAnswer(blank.type);
  const [marked = blank] = presentQuestions(paper, new Map(answer && [[1, answer]]), () => true);
  const review = marked.review && { ...marked.review, commentHtml: asked.review?.commentHtml };
  return { ...asked, corrected: { ...marked, slot, number, review } };
}

/** The indexes of today's choices in the order that the student saw, with a new one last. */
function orderLike({ choices: seen }: PlatformQuestion, { body }: CampusQuestion): number[] {
  const ids = (rulesOf(body).choices?.(body) ?? []).map(({ _id }) => _id);
  const kept = seen.map(({ _id }) => ids.indexOf(_id)).filter((index) => index >= 0);
  // An ordering may have drawn only some of its items, and the rest stay unseen.
  return body.type === 'ordering' ? kept : [...new Set([...kept, ...ids.keys()])];
}
