import { useMutation, useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useState } from 'react';
import type { Config } from '#contract/config';
import type { User } from '#contract/users';
import { profileCalls } from '../../api/profile';
import { refresh } from '../../api/refresh';
import { reminderCalls } from '../../api/reminders';
import { useErrorNotice } from '../../hooks/use-error-notice';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { AppDialog } from '../../components/common/app-dialog';
import { Button } from '../../components/common/button';
import { CheckField } from '../../components/common/check-field';
import { ProfileSection } from '../../components/profile/profile-layout';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { slotsOf } from '../../theme/classes';
import { ConnectTelegramDialog } from '../course/connect-telegram-dialog';

export function TelegramSection({ messenger }: { messenger: NonNullable<Config['messenger']> }) {
  const { api, queryClient, session } = useRuntime();
  const { telegram, image } = useStudent().user;
  const words = profileWords().telegram;
  const calls = profileCalls(api);
  const [dialog, setDialog] = useState<'connect' | 'unlink'>();
  const close = () => setDialog(undefined);
  const { data: images = [] } = useQuery(calls.imagesQuery(telegram));
  const picture = image ?? images[0];
  const { mutate, isPending } = useMutation({
    mutationFn: (change: () => Promise<User>) => change(),
    onSuccess(user) {
      session.send({ type: 'user.synced', user });
      refresh(queryClient, reminderCalls(api).remindersQuery());
      close();
    },
    onError: useErrorNotice(),
  });

  return (
    <ProfileSection icon={Send} title={messages.telegram.title}>
      <p className={slotsOf('text').note}>{telegram ? words.connected : words.notConnected}</p>
      {telegram && picture && (
        <CheckField
          label={words.usePicture}
          checked={image !== undefined}
          onChange={(isUsed) => mutate(() => calls.chooseImage(isUsed ? picture : null))}
        />
      )}
      <div className={slotsOf('profile').actions}>
        <Button variant="outline" size="sm" onClick={() => setDialog('connect')}>
          {telegram ? words.change : messages.telegram.connectTitle}
        </Button>
        {telegram && (
          <Button variant="ghost" tone="danger" size="sm" onClick={() => setDialog('unlink')}>
            {words.unlink}
          </Button>
        )}
      </div>
      {dialog === 'connect' && (
        <ConnectTelegramDialog messenger={messenger} onConnected={close} onCancel={close} />
      )}
      <AppDialog
        open={dialog === 'unlink'}
        title={words.unlinkTitle}
        text={words.unlinkText}
        confirmLabel={words.unlink}
        busy={isPending}
        onConfirm={() => mutate(calls.unlinkTelegram)}
        onCancel={close}
      />
    </ProfileSection>
  );
}
