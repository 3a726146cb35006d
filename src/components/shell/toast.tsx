import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { NoticeType } from '../../domain/notice';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';

const classes = slotsOf('toast');

const looks = {
  success: { tone: 'success', Icon: CircleCheck },
  warning: { tone: 'warning', Icon: TriangleAlert },
  error: { tone: 'danger', Icon: CircleAlert },
  base: { tone: 'primary', Icon: Info },
};

interface ToastProps {
  text: string;
  type: NoticeType;
  /** The share of its time that is left. */
  remaining: number;
  leaving?: boolean;
  onPause: () => void;
  onResume: () => void;
  onDismiss: () => void;
}

export function Toast(props: ToastProps) {
  const { text, type, remaining, leaving = false, onPause, onResume, onDismiss } = props;
  const { tone, Icon } = looks[type];
  return (
    <div
      role={type === 'error' ? 'alert' : undefined}
      className={classes.root}
      data-tone={tone}
      data-leaving={leaving}
      onPointerEnter={onPause}
      onPointerLeave={onResume}
      onFocus={onPause}
      onBlur={onResume}
    >
      <div className={classes.content}>
        <Icon size={20} aria-hidden />
        <p className={classes.text} dir="auto">
          {text}
        </p>
        <Button
          variant="ghost"
          tone="neutral"
          size="largeIcon"
          className={classes.close}
          aria-label={messages.close}
          onClick={onDismiss}
        >
          <X aria-hidden />
        </Button>
      </div>
      <div className={classes.timer} style={{ width: `${remaining * 100}%` }} />
    </div>
  );
}

/** Where toasts stack, at the top of the screen. */
export function ToastStack({ ref, children }: { ref?: Ref<HTMLElement>; children: ReactNode }) {
  return (
    <section
      ref={ref}
      className={classes.stack}
      aria-label={messages.notifications}
      aria-live="polite"
    >
      {children}
    </section>
  );
}
