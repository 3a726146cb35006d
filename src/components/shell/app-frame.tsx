import type { ReactNode, Ref } from 'react';
import { messages } from '../../messages';
import { classesOf } from '../../theme/system';
import { NAV_BAR_SIZE } from '../../theme/tokens';

const CONTENT_ID = 'content';

const classes = classesOf({
  frame: {
    '--nav-bottom': '0px',
    transition: 'padding {durations.shared}',
    '&[data-bar=true]': {
      '--nav-bottom': { base: NAV_BAR_SIZE.bottom, sm: '0px' },
      paddingInlineStart: { sm: NAV_BAR_SIZE.side },
    },
  },
  skipLink: {
    position: 'fixed',
    zIndex: 'toast',
    top: '-20',
    insetInlineStart: '3',
    padding: '3',
    borderRadius: 'sm',
    bg: 'bg.raised',
    color: 'primary.fg',
    '&:focus': { top: '3' },
  },
  main: {
    outline: 'none',
    paddingInline: { base: '4', sm: '8' },
    paddingTop: { base: '5', sm: '10' },
    paddingBottom: 'calc(var(--nav-bottom) + 4rem)',
    '&:only-child': { paddingBottom: '8' },
  },
});

interface AppFrameProps {
  /** The bar, or the button that brings it back. */
  navigation?: ReactNode;
  /** Whether to leave room for the bar. */
  hasNavBar?: boolean;
  mainRef?: Ref<HTMLElement>;
  children: ReactNode;
}

/** The margins of every page. `--nav-bottom` tells floating controls how much the bar covers. */
export function AppFrame({ navigation, hasNavBar = false, mainRef, children }: AppFrameProps) {
  return (
    <div className={classes.frame} data-bar={hasNavBar}>
      {navigation && (
        <a href={`#${CONTENT_ID}`} className={classes.skipLink}>
          {messages.skipToContent}
        </a>
      )}
      {navigation}
      <main id={CONTENT_ID} ref={mainRef} className={classes.main} tabIndex={-1}>
        {children}
      </main>
    </div>
  );
}
