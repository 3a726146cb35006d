import type { z } from 'zod';
import { identify } from '../questions/identify';
import { withPenalty } from '../questions/penalties';
import { totalMarks, type QuestionDraft } from '../questions/question';
import type { CampusQuiz, Placed } from './model';
import type { quizSchema } from './schemas';

export function toQuiz(
  facts: Placed & Pick<CampusQuiz, 'id' | 'name' | 'introHtml' | 'files'>,
  settings: z.output<typeof quizSchema>,
  drafts: QuestionDraft[],
): CampusQuiz {
  const { timeLimitMinutes, ignoreCase, navigation, questionsPerPage = 1 } = settings;
  const questions = identify(facts.id, drafts).map((question) =>
    ignoreCase && question.body.type === 'shortanswer'
      ? { ...question, body: { ...question.body, ignoreCase } }
      : question,
  );
  return {
    ...facts,
    questions: questions.map((question) => withPenalty(question, settings.negativeMarking)),
    maxGrade: settings.grade ?? totalMarks(questions),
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
