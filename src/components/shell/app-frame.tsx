import type { ReactNode, Ref } from 'react';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';

const CONTENT_ID = 'content';

const classes = slotsOf('appFrame');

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
