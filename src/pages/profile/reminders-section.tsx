import { useQuery } from '@tanstack/react-query';
import { BellRing } from 'lucide-react';
import type { Config } from '#contract/config';
import { reminderCalls } from '../../api/reminders';
import { provideReminders } from '../../effects/reminders';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';
import { ProfileSection } from '../../components/profile/profile-layout';
import { ReminderForm } from '../../components/profile/reminder-form';
import { reminderWords } from '../../messages/reminders';
import { slotsOf } from '../../theme/classes';
import { ConnectTelegramDialog } from '../course/connect-telegram-dialog';
import { SectionStatus } from './section-status';

export function RemindersSection({ messenger }: { messenger: NonNullable<Config['messenger']> }) {
  const runtime = useRuntime();
  const words = reminderWords();
  const { data, isError, refetch } = useQuery(reminderCalls(runtime.api).remindersQuery());
  const [state, send] = usePageMachine(provideReminders(runtime));
  const status =
    (state.matches('saving') && words.saving) || (state.matches('saved') && words.saved);

  return (
    <ProfileSection
      icon={BellRing}
      title={words.title}
      action={
        <span aria-live="polite" className={slotsOf('text').note}>
          {status}
        </span>
      }
    >
      {data && (
        <ReminderForm
          choices={state.context.wanted ?? data}
          isBlocked={data.isBlocked}
          onChange={(choices) => send({ type: 'changed', choices })}
        />
      )}
      {!data && (
        <SectionStatus failure={isError && words.notLoaded} onRetry={() => void refetch()} />
      )}
      {state.matches('connecting') && (
        <ConnectTelegramDialog
          messenger={messenger}
          onConnected={() => send({ type: 'connected' })}
          onCancel={() => send({ type: 'cancelled' })}
        />
      )}
    </ProfileSection>
  );
}
