import { Box, Flex, Grid, IconButton, Stack, useMediaQuery } from '@chakra-ui/react';
import { LayoutGrid } from 'lucide-react';
import type { ReactNode } from 'react';
import { BREAKPOINTS } from '../../domain/constants';
import { messages } from '../../messages';
import { AppDialog } from '../common/app-dialog';
import { Panel } from '../common/panel';

const NARROW = [`(max-width: ${BREAKPOINTS.Large}px)`];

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
    <Grid
      templateColumns={{ base: 'minmax(0, 45rem)', lg: 'minmax(0, 45rem) 18rem' }}
      justifyContent="center"
      alignItems="start"
      gap="8"
    >
      <Stack gap={{ base: '4', sm: '6' }}>
        {title}
        {isNarrow && renderNavigator && (
          <Flex
            position="sticky"
            top={0}
            zIndex="sticky"
            align="center"
            gap="3"
            paddingBlock="2"
            paddingInline="4"
            marginInline="-4"
            marginTop="-2"
            bg="bg"
            borderBottomWidth="1px"
          >
            <Box flex="1" minWidth={0}>
              {status ?? summary}
            </Box>
            <IconButton
              variant="outline"
              padding={0}
              aria-label={words.navigation}
              onClick={() => onSheetChange?.(true)}
            >
              <LayoutGrid aria-hidden />
            </IconButton>
            <AppDialog
              open={sheetOpen}
              title={words.navigation}
              cancelLabel={messages.close}
              finalFocus={props.sheetFinalFocus}
              onCancel={() => onSheetChange?.(false)}
            >
              {renderNavigator('sheet')}
            </AppDialog>
          </Flex>
        )}
        {children}
      </Stack>
      {!isNarrow && renderNavigator && (
        <Panel
          as="aside"
          position="sticky"
          top="6"
          display="flex"
          flexDirection="column"
          gap="5"
          maxHeight="calc(100dvh - 8rem)"
          density="snug"
        >
          {status}
          {renderNavigator('side')}
        </Panel>
      )}
    </Grid>
  );
}
