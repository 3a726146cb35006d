import type { z } from 'zod';
import { essayWorth } from '../attempts/essay-marks';
import { correctKeys } from '../grading/corrections';
import { identify } from '../questions/identify';
import { withPenalty } from '../questions/penalties';
import { totalMarks, type CampusQuestion, type QuestionDraft } from '../questions/question';
import type { CampusQuiz, Content, Placed } from './model';
import type { quizSchema } from './schemas';

const identified = new WeakMap<QuestionDraft[], { quizId: string; questions: CampusQuestion[] }>();

/** An unchanged file gives the same drafts at each load, and their ids take several digests each. */
function identifyOnce(quizId: string, drafts: QuestionDraft[]): CampusQuestion[] {
  const known = identified.get(drafts);
  const questions = known?.quizId === quizId ? known.questions : identify(quizId, drafts);
  identified.set(drafts, { quizId, questions });
  return questions;
}

export function toQuiz(
  facts: Placed & Pick<CampusQuiz, 'id' | 'name' | 'introHtml' | 'files'>,
  settings: z.output<typeof quizSchema>,
  drafts: QuestionDraft[],
  findings: Pick<Content, 'problems' | 'notes'>,
): CampusQuiz {
  const { timeLimitMinutes, ignoreCase, navigation, questionsPerPage = 1 } = settings;
  const asFiled = identifyOnce(facts.id, drafts).map((question) =>
    ignoreCase && question.body.type === 'shortanswer'
      ? { ...question, body: { ...question.body, ignoreCase } }
      : question,
  );
  const { questions, applied, ...found } = correctKeys(asFiled, settings.keys);
  const file = facts.files.settings ?? facts.files.questions;
  for (const list of ['problems', 'notes'] as const) {
    findings[list].push(...found[list].map((message) => ({ file, line: null, message })));
  }
  const essays = questions.filter(({ body }) => body.type === 'essay').map(essayWorth);
  return {
    ...facts,
    questions: questions.map((question) => withPenalty(question, settings.negativeMarking)),
    corrections: applied,
    // A quiz of essays alone would otherwise be marked out of nothing.
    maxGrade: settings.grade ?? (totalMarks(questions) || essays.reduce((a, b) => a + b, 0)),
    shuffleChoices: settings.shuffleChoices ?? true,
    shuffleQuestions: settings.shuffleQuestions ?? false,
    feedback: settings.feedback ?? 'deferred',
    sequentialPageSize: navigation === 'sequential' ? questionsPerPage : null,
    timeLimitMs: timeLimitMinutes ? Math.round(timeLimitMinutes * 60_000) : null,
    attemptLimit: settings.attemptLimit ?? null,
    get opensAt() {
      return settings.opens?.() ?? null;
    },
    get closesAt() {
      return settings.closes?.() ?? null;
    },
    password: settings.password ?? null,
  };
}
