import { Box, chakra, Flex, IconButton, Text } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { NOTIFICATION_FADE_MS, NOTIFICATION_TICK_MS } from '../../domain/constants';
import type { NoticeType } from '../../domain/notice';
import { messages } from '../../messages';
import { Panel } from '../common/panel';

const looks = {
  success: { palette: 'success', Icon: CircleCheck },
  warning: { palette: 'warning', Icon: TriangleAlert },
  error: { palette: 'danger', Icon: CircleAlert },
  base: { palette: 'primary', Icon: Info },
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
  const { palette, Icon } = looks[type];
  return (
    <Panel
      role={type === 'error' ? 'alert' : undefined}
      colorPalette={palette}
      density="flush"
      bg="bg.raised"
      borderRadius="md"
      boxShadow="float"
      overflow="hidden"
      pointerEvents="auto"
      opacity={leaving ? 0 : 1}
      transition={`opacity ${NOTIFICATION_FADE_MS}ms`}
      animation="drop {durations.toggle} ease-out"
      onPointerEnter={onPause}
      onPointerLeave={onResume}
      onFocus={onPause}
      onBlur={onResume}
    >
      <Flex align="center" gap="3" paddingInlineStart="4" paddingInlineEnd="1" paddingBlock="0.5">
        <Box color="colorPalette.fg" flexShrink={0}>
          <Icon size={20} aria-hidden />
        </Box>
        <Text flex="1" minWidth={0} paddingBlock="2" fontSize="sm" dir="auto">
          {text}
        </Text>
        <IconButton
          variant="ghost"
          colorPalette="neutral"
          size="sm"
          aria-label={messages.close}
          onClick={onDismiss}
        >
          <X aria-hidden />
        </IconButton>
      </Flex>
      <Box
        height="3px"
        bg="colorPalette.solid"
        transition={`width ${NOTIFICATION_TICK_MS}ms linear`}
        style={{ width: `${remaining * 100}%` }}
      />
    </Panel>
  );
}

/** Where toasts stack, at the top of the screen. */
export function ToastStack({ children }: { children: ReactNode }) {
  return (
    <chakra.section
      aria-label={messages.notifications}
      aria-live="polite"
      position="fixed"
      top="3"
      insetInline="3"
      zIndex="toast"
      display="grid"
      gap="2"
      maxWidth="26rem"
      marginInline="auto"
      pointerEvents="none"
    >
      {children}
    </chakra.section>
  );
}
