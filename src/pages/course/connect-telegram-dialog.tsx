import type { Config } from '#contract/config';
import { provideTelegramLink } from '../../effects/setup';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';
import { TelegramConnect } from '../../components/accounts/telegram-link';
import { AppDialog } from '../../components/common/app-dialog';
import { messages } from '../../messages';

interface ConnectTelegramDialogProps {
  messenger: NonNullable<Config['messenger']>;
  onConnected: () => void;
  onCancel: () => void;
}

/** For a student who finished setup before the site had a bot, or whose chat is gone. */
export function ConnectTelegramDialog({
  messenger,
  onConnected,
  onCancel,
}: ConnectTelegramDialogProps) {
  const runtime = useRuntime();
  const afterConnecting = () => {
    runtime.session.send({ type: 'sync.requested' });
    onConnected();
  };
  const [link, send] = usePageMachine(
    provideTelegramLink(runtime).provide({ actions: { afterConnecting } }),
  );
  return (
    <AppDialog open title={messages.telegram.connectTitle} onCancel={onCancel}>
      <TelegramConnect
        messenger={messenger}
        connecting={link.matches('connecting')}
        onCheck={(password) => send({ type: 'password.submitted', password })}
      />
    </AppDialog>
  );
}
