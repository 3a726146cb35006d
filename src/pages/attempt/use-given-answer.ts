import { useState } from 'react';
import type { AttemptEntry } from '#contract/attempts';
import type { Answer } from '#contract/questions';
import type { UnsentAnswer } from '../../domain/outbox';

interface Given {
  answer: Answer;
  /** What the card had been handed when the student answered. */
  entry: AttemptEntry;
  unsent: UnsentAnswer | undefined;
}

/** The answer just given on a card, until the page, which is drawn later, hands the card any news. */
export function useGivenAnswer(entry: AttemptEntry, unsent: UnsentAnswer | undefined) {
  const [given, setGiven] = useState<Given>();
  const isOutdated = given && (given.entry !== entry || given.unsent !== unsent);
  if (isOutdated) setGiven(undefined);
  return [
    isOutdated ? undefined : given?.answer,
    (answer: Answer) => setGiven({ answer, entry, unsent }),
  ] as const;
}
