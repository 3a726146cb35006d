/** What both ends know of a mock exam. No zod here: the app imports this file at run time. */

/** No platform's attempt has an id that begins like this. */
export const MOCK_PREFIX = 'mock-';
export const MAX_MOCK_QUESTIONS = 200;
export const MAX_MOCK_MINUTES = 300;

export function isMockId(attemptId: string): boolean {
  return attemptId.startsWith(MOCK_PREFIX);
}

/** A minute and a half for each question, as medical exams commonly allow. */
export function usualMinutes(count: number): number {
  return Math.min(MAX_MOCK_MINUTES, Math.ceil(count * 1.5));
}

/** Questions take the even slots. The odd one before each is kept for its case description. */
export const slotOfQuestion = (number: number) => 2 * number;
export const questionInSlot = (slot: number) => Math.ceil(slot / 2);

/** A case description has the id of the question below it, and then this. */
export const CASE_SUFFIX = ':case';
