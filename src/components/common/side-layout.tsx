import type { ReactNode } from 'react';
import { slotsOf } from '../../theme/classes';

const classes = slotsOf('sideLayout');

interface SideLayoutProps {
  /** Above the rest on a phone. On a wide screen it is beside it, and stays in view. */
  side: ReactNode;
  children: ReactNode;
}

export function SideLayout({ side, children }: SideLayoutProps) {
  return (
    <div className={classes.root}>
      <div className={classes.side}>{side}</div>
      <div className={classes.main}>{children}</div>
    </div>
  );
}
