import { isBlank } from '#contract/answers';
import type { PlatformQuestion } from '../../platforms/platform';
import type { Revision } from '../../store/revisions';
import type { Step } from '../../store/steps';

function phaseOf({ state, behaviour }: PlatformQuestion): Step['phase'] {
  if (state !== 'checked') return 'open';
  return behaviour?.actions.includes('tryAgain') ? 'betweenTries' : 'finished';
}

/** New steps for slots that have moved on, whether by a command here or on the platform's page. */
export function stepChanged(
  questions: PlatformQuestion[],
  stored: Map<number, Step>,
  revisions: Map<number, Revision>,
): Step[] {
  return questions.flatMap((question) => {
    const { slot, id, behaviour, answer } = question;
    if (!behaviour) return [];
    const known = stored.get(slot);
    const phase = phaseOf(question);
    // Moodle stops telling the tries while it objects to an answer.
    const tries = behaviour.triesLeft ?? known?.tries_left ?? null;
    const now = { slot, question_id: id, phase, tries_left: tries };
    if (!known) return { ...now, step: 0, first_revision: 0 };
    if (known.question_id === id && known.phase === phase && known.tries_left === tries) return [];

    // A teacher's correction changes the id too, but keeps the answer.
    const isRedone =
      (known.phase === 'finished' && phase !== 'finished') ||
      (known.question_id !== id && isBlank(answer));
    const first = isRedone ? (revisions.get(slot)?.revision ?? 0) : known.first_revision;
    return { ...now, step: known.step + 1, first_revision: first };
  });
}
