import { Box, Link } from '@chakra-ui/react';
import type { ReactNode, Ref } from 'react';
import { messages } from '../../messages';
import { NAV_BAR_SIZE } from './nav-bar';

const CONTENT_ID = 'content';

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
    <Box
      css={{ '--nav-bottom': { base: hasNavBar ? NAV_BAR_SIZE.bottom : '0px', sm: '0px' } }}
      paddingInlineStart={{ sm: hasNavBar ? NAV_BAR_SIZE.side : 0 }}
      transition="padding {durations.shared}"
    >
      {navigation && (
        <Link
          href={`#${CONTENT_ID}`}
          position="fixed"
          zIndex="toast"
          top="-20"
          insetInlineStart="3"
          padding="3"
          bg="bg.raised"
          _focus={{ top: '3' }}
        >
          {messages.skipToContent}
        </Link>
      )}
      {navigation}
      <Box
        as="main"
        id={CONTENT_ID}
        ref={mainRef}
        tabIndex={-1}
        outline="none"
        paddingInline={{ base: '4', sm: '8' }}
        paddingTop={{ base: '5', sm: '10' }}
        paddingBottom={navigation ? 'calc(var(--nav-bottom) + 4rem)' : '8'}
      >
        {children}
      </Box>
    </Box>
  );
}
