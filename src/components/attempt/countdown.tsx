import { Badge } from '@chakra-ui/react';
import { Timer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { TIME_WARNINGS_MS } from '../../domain/constants';
import { messages } from '../../messages';
import { formatCountdown } from '../../messages/format';

const TICK_MS = 500;
/** A quiz that merely closes some day has a deadline too, and that is nothing to watch. */
const SHOWN_WITHIN_MS = 24 * 3_600_000;

/** Reads the clock on each tick, so it is right as soon as a sleeping phone wakes. */
export function Countdown({ endsAt }: { endsAt: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const remaining = Math.max(0, endsAt - now);
  if (remaining > SHOWN_WITHIN_MS) return null;
  const urgent = remaining <= TIME_WARNINGS_MS[0] && {
    bg: 'neutral.solid',
    color: 'neutral.contrast',
  };
  return (
    <Badge
      role="timer"
      aria-label={messages.attempt.timeLeft}
      size="md"
      flexShrink={0}
      fontVariantNumeric="tabular-nums"
      {...urgent}
    >
      <Timer aria-hidden />
      {formatCountdown(remaining)}
    </Badge>
  );
}
