import { isRecord, readStored, removeStored, writeStored } from './device';

export interface AttemptOwner {
  userId: string;
  attemptId: string;
}

const keyOf = ({ userId, attemptId }: AttemptOwner) => `strikeOuts:${userId}:${attemptId}`;

function readQuestions(owner: AttemptOwner) {
  const { questions } = readStored(keyOf(owner));
  return isRecord(questions) ? questions : {};
}

export function readStrikeOuts(owner: AttemptOwner, questionId: string): string[] {
  const ids = readQuestions(owner)[questionId];
  return Array.isArray(ids) ? ids.filter((id) => typeof id === 'string') : [];
}

export function writeStrikeOuts(owner: AttemptOwner, questionId: string, ids: string[]): void {
  writeStored(keyOf(owner), { questions: { ...readQuestions(owner), [questionId]: ids } });
}

export function removeStrikeOuts(owner: AttemptOwner): void {
  removeStored(keyOf(owner));
}
