import { traitsOf } from '#contract/answers';
import type { Paging } from '#contract/attempts';
import type { FollowedRule } from '#contract/quizzes';
import type { PlatformQuestion } from '../../platform';
import type { CampusQuiz } from '../content/model';
import type { Paper } from './layout';
import type { AttemptRow } from './records';

type Rules = Pick<AttemptRow, 'offers_checks' | 'page_size' | 'page'>;

/** Stored with an attempt, which so keeps the rules that it began with. */
export function startingRules({ feedback, sequentialPageSize }: CampusQuiz): Rules {
  return {
    offers_checks: feedback === 'immediate' ? 1 : null,
    page_size: sequentialPageSize,
    page: sequentialPageSize === null ? null : 0,
  };
}

export function rulesIn({ offers_checks, page_size }: Rules): FollowedRule[] {
  return [
    ...(page_size === null ? [] : ['sequential' as const]),
    ...(offers_checks ? ['immediateFeedback' as const] : []),
  ];
}

/** The slots of each page. A description takes no room, and stays with the question after it. */
function pagesOf({ questions, layout }: Paper, size: number): number[][] {
  const isQuestion = layout.map(([index]) => questions[index]?.body.type !== 'description');
  const lastPage = Math.max(0, Math.ceil(isQuestion.filter(Boolean).length / size) - 1);
  const pages: number[][] = [];
  let before = 0;
  for (const [index, counts] of isQuestion.entries()) {
    (pages[Math.min(Math.floor(before / size), lastPage)] ??= []).push(index + 1);
    if (counts) before++;
  }
  return pages;
}

/** Undefined unless the attempt is sequential. */
export function currentPage(paper: Paper, { page, page_size }: Rules) {
  if (page === null || page_size === null) return undefined;
  const pages = pagesOf(paper, page_size);
  const paging: Paging = { page, pageCount: pages.length };
  return { paging, slots: pages[page] ?? [] };
}

/** As under Moodle's immediate feedback: one Check, which shows the review and locks the slot. */
export function withCheck(question: PlatformQuestion): PlatformQuestion {
  const { field, isMarkedByHand } = traitsOf(question.type);
  if (!field || isMarkedByHand) return question;
  return { ...question, behaviour: { actions: question.state === 'checked' ? [] : ['check'] } };
}
