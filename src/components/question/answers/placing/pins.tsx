import type { ComponentProps, ReactNode } from 'react';
import type { Point } from '#contract/kinds/zones';
import type { Verdict } from '#contract/questions';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { toneOfPart, VerdictIcon } from '../part-marks';

const classes = slotsOf('stage');

interface PinProps extends ComponentProps<'button'> {
  at: Point;
  verdict?: Verdict | null;
}

/** A small head in a finger-sized target. It holds a number or a letter, which a list explains. */
export function Pin({ at: [left, top], verdict, children, ...props }: PinProps) {
  return (
    <Button
      unstyled
      className={classes.pin}
      tone={toneOfPart(verdict)}
      style={{ left, top }}
      {...props}
    >
      <span className={classes.head}>
        {children}
        <VerdictIcon verdict={verdict} size={10} />
      </span>
    </Button>
  );
}

interface LeadersProps {
  /** From each pin's head to the spot that it stands for. */
  lines: [head: Point, spot: Point][];
  children?: ReactNode;
}

export function Leaders({ lines, children }: LeadersProps) {
  const path = lines.map(([head, spot]) => `M${head.join()}L${spot.join()}`).join('');
  return (
    <svg className={classes.drawing} aria-hidden>
      {children}
      <path d={path} data-halo />
      <path d={path} />
      {lines.map(([, [x, y]], index) => (
        <circle key={index} cx={x} cy={y} r={3} />
      ))}
    </svg>
  );
}
