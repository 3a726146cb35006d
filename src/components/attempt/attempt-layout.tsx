import { useMediaQuery } from '@chakra-ui/react';
import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { BREAKPOINTS } from '../../domain/constants';
import { messages } from '../../messages';
import { column, row, surface } from '../../theme/styles';
import { classesOf, lookOf } from '../../theme/system';
import { AppDialog } from '../common/app-dialog';

const NARROW = [`(max-width: ${BREAKPOINTS.Large}px)`];

const classes = classesOf({
  columns: {
    display: { lg: 'grid' },
    gridTemplateColumns: 'minmax(0, 45rem) 18rem',
    maxWidth: { base: 'reading', lg: 'none' },
    marginInline: 'auto',
    justifyContent: 'center',
    alignItems: 'start',
    gap: '8',
  },
  questions: { ...column, gap: { base: '4', sm: '6' } },
  bar: {
    ...row,
    position: 'sticky',
    top: 0,
    zIndex: 'sticky',
    gap: '3',
    paddingBlock: '2',
    paddingInline: '4',
    marginInline: '-4',
    marginTop: '-2',
    bg: 'bg',
    borderBottomWidth: '1px',
  },
  status: { flex: 1, minWidth: 0 },
  sheetButton: { ...lookOf('button', { variant: 'outline' }), paddingInline: 0, paddingBlock: 0 },
  side: {
    ...surface,
    ...column,
    position: 'sticky',
    top: '6',
    gap: '5',
    maxHeight: 'calc(100dvh - 8rem)',
    padding: '5',
  },
});

interface AttemptLayoutProps {
  title: ReactNode;
  /** Always in view while the attempt is open. */
  status?: ReactNode;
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
    summary,
    renderNavigator,
    sheetOpen = false,
    onSheetChange,
    children,
  } = props;
  const [isNarrow] = useMediaQuery(NARROW, { ssr: false });
  const words = messages.attempt;

  return (
    <div className={classes.columns}>
      <div className={classes.questions}>
        {title}
        {isNarrow && renderNavigator && (
          <div className={classes.bar}>
            <div className={classes.status}>{status ?? summary}</div>
            <button
              type="button"
              className={classes.sheetButton}
              aria-label={words.navigation}
              onClick={() => onSheetChange?.(true)}
            >
              <LayoutGrid aria-hidden />
            </button>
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
        )}
        {children}
      </div>
      {!isNarrow && renderNavigator && (
        <aside className={classes.side}>
          {status}
          {renderNavigator('side')}
        </aside>
      )}
    </div>
  );
}
