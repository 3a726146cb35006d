import { useCallback, useRef, useState } from 'react';
import { scrollToQuestion } from '../../effects/scroll/jump';
import { questionAnchor } from '../../domain/paths';
import type { AttemptActor } from '../../machines/attempt.machine';

/** What the navigator does, wherever it is: at the side, in its sheet or in the submit dialog. */
export function useNavigator(actor: AttemptActor) {
  const [isSheetOpen, setSheetOpen] = useState(false);
  const destination = useRef<number | null>(null);

  function toggleSheet(open: boolean) {
    if (open) destination.current = null;
    setSheetOpen(open);
  }

  function requestSubmit() {
    destination.current = null;
    setSheetOpen(false);
    actor.send({ type: 'submit.requested' });
  }

  const jump = useCallback(
    (slot: number) => {
      destination.current = slot;
      setSheetOpen(false);
      actor.send({ type: 'submit.cancelled' });
      scrollToQuestion(slot);
    },
    [actor],
  );

  /** A dialog that closes would otherwise take focus, and the screen, back to its button. */
  function finalFocus() {
    const slot = destination.current;
    if (slot !== null) return document.getElementById(questionAnchor(slot));
    return document.querySelector('article [data-save=conflict]')?.closest('article') ?? null;
  }

  return { isSheetOpen, toggleSheet, requestSubmit, jump, finalFocus };
}
