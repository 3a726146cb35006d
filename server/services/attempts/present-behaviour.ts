import type { Attempt, SlotBehaviour } from '#contract/attempts';
import { AttemptState } from '#contract/constants';
import { sanitise } from '../../html/sanitise';
import type { PlatformAttempt, PlatformBehaviour } from '../../platforms/platform';
import type { Step } from '../../store/steps';

/** Adds what an attempt's behaviour and navigation say to it and to its slots. */
export function withBehaviour(
  attempt: Attempt,
  source: PlatformAttempt,
  steps: Map<number, Step>,
): Attempt {
  const isOverdue = source.status === 'overdue';
  const data = attempt.data.map((entry, index) => {
    const behaviour = source.questions[index]?.behaviour;
    if (!behaviour) return entry;
    const offered = isOverdue ? { ...behaviour, actions: [] } : behaviour;
    return { ...entry, behaviour: presentBehaviour(offered, steps.get(entry.slot)?.step ?? 0) };
  });
  const { paging, partialReview } = source;
  const whole = attempt.state === AttemptState.inProgress ? { paging } : { partialReview };
  return { ...attempt, ...whole, data } as Attempt;
}

function presentBehaviour(source: PlatformBehaviour, step: number): SlotBehaviour {
  const { hintHtml, markingHtml, lastCheck, ...plain } = source;
  return {
    ...plain,
    step,
    displayHint: hintHtml && sanitise(hintHtml),
    displayMarking: markingHtml && sanitise(markingHtml),
    lastCheck: lastCheck && {
      verdict: lastCheck.verdict,
      displayFeedback: sanitise(lastCheck.feedbackHtml),
    },
  };
}
