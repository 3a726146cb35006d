import { Flex, Stack, Text } from '@chakra-ui/react';
import { Check, CloudOff, RefreshCw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { contentWords } from '../../../messages/admin/content';
import { Panel } from '../../common/panel';

const ICONS = {
  saved: Check,
  saving: RefreshCw,
  waiting: CloudOff,
  conflict: TriangleAlert,
  refused: TriangleAlert,
};

interface DraftBarProps {
  /** Left out where there is nothing to say of saving. */
  outbox?: keyof typeof ICONS;
  /** What has to be settled before more can be saved. */
  alert?: ReactNode;
  /** The next step. */
  children: ReactNode;
}

/** Stays at the foot of the screen, however long the paper is. */
export function DraftBar({ outbox, alert, children }: DraftBarProps) {
  const Icon = outbox && ICONS[outbox];
  return (
    <Panel pinned zIndex="sticky" density="flush" padding="2" bg="bg.raised">
      <Stack gap="2">
        {alert}
        <Flex align="center" gap="2" css={{ '& > :not([role=status])': { flex: 'none' } }}>
          <Flex
            role="status"
            flex="1"
            align="center"
            gap="1.5"
            paddingInlineStart="2"
            fontSize="sm"
            color={outbox === 'saved' || outbox === 'saving' ? 'fg.muted' : 'warning.fg'}
          >
            {Icon && <Icon size={16} aria-hidden style={{ flex: 'none' }} />}
            <Text>{outbox && contentWords.draft.outbox[outbox]}</Text>
          </Flex>
          {children}
        </Flex>
      </Stack>
    </Panel>
  );
}
