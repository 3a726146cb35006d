import { Timer } from 'lucide-react';
import { TIME_WARNINGS_MS } from '../../domain/constants';
import { messages } from '../../messages';
import { formatCountdown } from '../../messages/format';
import { classOf, slotsOf } from '../../theme/classes';
import { useNow } from '../common/use-now';

const TICK_MS = 500;
/** A quiz that merely closes some day has a deadline too, and that is nothing to watch. */
const SHOWN_WITHIN_MS = 24 * 3_600_000;

interface CountdownProps {
  /** By this device's clock. */
  endsAt: number;
  /** Away from the attempt's page, the figures alone would not say what they count. */
  isLabelled?: boolean;
}

export function Countdown({ endsAt, isLabelled = false }: CountdownProps) {
  const now = useNow(TICK_MS);
  const remaining = Math.max(0, endsAt - now);
  if (remaining > SHOWN_WITHIN_MS) return null;
  return (
    <span
      role="timer"
      className={`${classOf('badge')} ${slotsOf('attemptStatus').countdown}`}
      data-size="md"
      data-urgent={remaining <= TIME_WARNINGS_MS[0]}
      aria-label={messages.attempt.timeLeft}
    >
      <Timer aria-hidden />
      {isLabelled && `${messages.attempt.timeLeft} `}
      {formatCountdown(remaining)}
    </span>
  );
}
