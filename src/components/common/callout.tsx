import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('callout');

interface CalloutProps {
  /** An alert is about something lost or at risk, and is read out when it appears. */
  kind?: 'note' | 'alert';
  title?: string;
  children: ReactNode;
}

export function Callout({ kind = 'note', title, children }: CalloutProps) {
  const Icon = kind === 'alert' ? TriangleAlert : Info;
  return (
    <div role={kind} className={classes.root} data-tone={kind === 'alert' ? 'warning' : 'neutral'}>
      <Icon size={20} aria-hidden />
      <div className={classes.content}>
        {title && <p className={slotsOf('text').strong}>{title}</p>}
        {children}
      </div>
    </div>
  );
}
