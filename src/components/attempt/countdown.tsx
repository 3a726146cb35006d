import { Badge } from '@chakra-ui/react';
import { Timer } from 'lucide-react';
import { useEffect, useState } from 'react';
import { TIME_WARNINGS_MS } from '../../domain/constants';
import { messages } from '../../messages';
import { formatCountdown } from '../../messages/format';

const TICK_MS = 500;

/** Reads the clock on each tick, so it is right as soon as a sleeping phone wakes. */
export function Countdown({ endsAt }: { endsAt: number }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);

  const remaining = Math.max(0, endsAt - now);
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
