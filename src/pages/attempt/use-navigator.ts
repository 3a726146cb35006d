import { useCallback, useEffect, useRef, useState } from 'react';
import { listen } from '../../effects/listen';
import { CARD, findCurrentCard } from '../../effects/scroll/in-view';
import { scrollToQuestion } from '../../effects/scroll/jump';
import { questionAnchor } from '../../domain/paths';
import type { SlotFilter } from '../../domain/slots';
import type { AttemptActor } from '../../machines/attempt.machine';

const cardOf = (slot: number | null) =>
  slot === null ? null : document.getElementById(questionAnchor(slot));

/** What the navigator does, wherever it is: at the side, in its sheet or in the submit dialog. */
export function useNavigator(actor: AttemptActor) {
  const [isSheetOpen, setSheetOpen] = useState(false);
  const [filter, setFilter] = useState<SlotFilter>('all');
  const scrollTopRef = useRef(0);
  /** Where the open dialog leads. */
  const destination = useRef<number | null>(null);
  const lastJump = useRef<number | null>(null);
  const findCard = useCallback(() => findCurrentCard(cardOf(lastJump.current)), []);
  useEffect(() => listen('keydown', (event) => returnToCard(event, findCard)), [findCard]);

  function toggleSheet(open: boolean) {
    if (open) destination.current = null;
    setSheetOpen(open);
  }

  function focusNavigator() {
    const side = document.querySelector('main aside');
    const cell = side?.querySelector<HTMLElement>('[data-slot][tabindex="0"]');
    if (side) (cell ?? side.querySelector('button'))?.focus({ preventScroll: true });
    else toggleSheet(true);
  }

  function request(type: 'submit.requested' | 'turn.requested') {
    destination.current = null;
    setSheetOpen(false);
    actor.send({ type });
  }

  const jump = useCallback(
    (slot: number) => {
      destination.current = lastJump.current = slot;
      setSheetOpen(false);
      actor.send({ type: 'submit.cancelled' });
      scrollToQuestion(slot);
    },
    [actor],
  );

  /** A dialog that closes would otherwise take focus, and the screen, back to its button. */
  function finalFocus() {
    if (destination.current !== null) return cardOf(destination.current);
    return document.querySelector('article [data-save=conflict]')?.closest('article') ?? null;
  }

  return {
    isSheetOpen,
    toggleSheet,
    focusNavigator,
    requestSubmit: () => request('submit.requested'),
    requestTurn: () => request('turn.requested'),
    jump,
    finalFocus,
    navigatorProps: {
      firstFilter: filter,
      onFilter: setFilter,
      scrollTopRef,
      findCard,
      onPick: jump,
    },
  };
}

/** Escape leaves the navigator for the question in view. So does the first Tab after a reload. */
function returnToCard({ key, target }: KeyboardEvent, findCard: () => HTMLElement | undefined) {
  if (!(target instanceof Element)) return;
  const isLeaving = key === 'Escape' && target.closest('main aside');
  const isFirstTab = key === 'Tab' && target.matches('body, main') && scrollY > 0;
  const card = (isLeaving || isFirstTab) && findCard();
  if (!card) return;
  const isAtStart = card === document.querySelector(CARD) && card.getBoundingClientRect().top >= 0;
  if (isLeaving || !isAtStart) card.focus({ preventScroll: true });
}
