import { useSelector } from '@xstate/react';
import { useEffect } from 'react';
import { CARD } from '../../effects/scroll/in-view';
import { TurnDialog } from '../../components/attempt/turn-dialog';
import type { AttemptActor } from '../../machines/attempt.machine';
import { messages } from '../../messages';

interface PageTurnProps {
  actor: AttemptActor;
  page: number;
  unanswered: number;
}

export function PageTurn({ actor, page, unanswered }: PageTurnProps) {
  // The button that a closing dialog would give the focus back to has gone with its page.
  useEffect(() => {
    if (page > 0) document.querySelector<HTMLElement>(CARD)?.focus({ preventScroll: true });
  }, [page]);

  const turn = useSelector(actor, ({ children }) => children.pageTurn);
  const snapshot = useSelector(turn, (whole) => whole);
  const failure = snapshot?.context.failure;
  return (
    <TurnDialog
      open={turn !== undefined}
      busy={snapshot?.hasTag('busy')}
      unanswered={unanswered}
      failure={failure ? messages.errors.reason(failure) : undefined}
      onConfirm={() => turn?.send({ type: 'turn.confirmed' })}
      onCancel={() => turn?.send({ type: 'turn.cancelled' })}
    />
  );
}
