import { useState } from 'react';
import { readStrikeOuts, writeStrikeOuts } from '../storage/strike-outs';
import { useStudent } from './use-runtime';

/** The choices that this student has ruled out in one question of an attempt. */
export function useStrikeOuts(attemptId: string, questionId: string) {
  const owner = { userId: useStudent().user._id, attemptId };
  const read = () => ({ questionId, ids: readStrikeOuts(owner, questionId) });
  const [struck, setStruck] = useState(read);
  // A slot's question changes when it is redone.
  if (struck.questionId !== questionId) setStruck(read);

  function change(ids: string[]) {
    setStruck({ questionId, ids });
    writeStrikeOuts(owner, questionId, ids);
  }
  return [struck.ids, change] as const;
}
