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
  hasOfflineNotice?: boolean;
  mainRef?: Ref<HTMLElement>;
  children: ReactNode;
}

/** The margins of every page. `--nav-bottom` tells floating controls how much is covered. */
export function AppFrame(props: AppFrameProps) {
  const { navigation, hasNavBar = false, hasOfflineNotice = false, mainRef, children } = props;
  return (
    <div className={classes.frame} data-bar={hasNavBar} data-offline={hasOfflineNotice}>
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
