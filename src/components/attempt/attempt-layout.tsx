import { LayoutGrid } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { BREAKPOINTS } from '../../domain/constants';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { AppDialog } from '../common/app-dialog';
import { Button } from '../common/button';

const narrow = () => matchMedia(`(max-width: ${BREAKPOINTS.Large}px)`);

function watchWidth(onChange: () => void) {
  const query = narrow();
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

const classes = slotsOf('attemptLayout');

interface AttemptLayoutProps {
  title: ReactNode;
  /** Always in view while the attempt is open. */
  status?: ReactNode;
  /** Also always in view: what the student must not miss, wherever they have scrolled to. */
  alert?: ReactNode;
  /** On a narrow screen it sits in the bar, since anywhere else it would cover a control. */
  scrollTop?: ReactNode;
  /** In a sheet, the navigator leaves its heading to the sheet. */
  renderNavigator?: (place: 'side' | 'sheet') => ReactNode;
  /** Shown in the phone's bar where there is no status. */
  summary?: string;
  sheetOpen?: boolean;
  onSheetChange?: (open: boolean) => void;
  /** Where focus goes when the sheet closes, if not back to its button. */
  sheetFinalFocus?: () => HTMLElement | null;
  children: ReactNode;
}

/** The navigator sticks beside the questions on a wide screen. On a narrow one it is a sheet. */
export function AttemptLayout(props: AttemptLayoutProps) {
  const {
    title,
    status,
    alert,
    scrollTop,
    summary,
    renderNavigator,
    sheetOpen = false,
    onSheetChange,
    children,
  } = props;
  const isNarrow = useSyncExternalStore(watchWidth, () => narrow().matches);
  const words = messages.attempt;

  // The navigator comes before the questions, so that a keyboard need not pass them all to reach it.
  return (
    <div className={classes.columns}>
      {title}
      {renderNavigator &&
        (isNarrow ? (
          <div className={classes.bar}>
            <div className={classes.controls}>
              <div className={classes.status}>{status ?? summary}</div>
              {scrollTop}
              <Button
                variant="outline"
                size="icon"
                aria-label={words.navigation}
                onClick={() => onSheetChange?.(true)}
              >
                <LayoutGrid aria-hidden />
              </Button>
            </div>
            {alert}
            <AppDialog
              open={sheetOpen}
              title={words.navigation}
              cancelLabel={messages.close}
              finalFocus={props.sheetFinalFocus}
              onCancel={() => onSheetChange?.(false)}
            >
              {renderNavigator('sheet')}
            </AppDialog>
          </div>
        ) : (
          <aside className={classes.side}>
            {status}
            {alert}
            {renderNavigator('side')}
          </aside>
        ))}
      <div className={classes.questions}>{children}</div>
      {!isNarrow && <div className={classes.corner}>{scrollTop}</div>}
    </div>
  );
}
