import { useNavigate } from 'react-router-dom';
import { fromPromise } from 'xstate';
import type { User } from '#contract/users';
import { profileCalls } from '../../api/profile';
import { failureNotice } from '../../effects/tools';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime, useStudent } from '../../hooks/use-runtime';
import { SetupForm } from '../../components/accounts/setup-form';
import { Page } from '../../components/common/page';
import { PageSpinner } from '../../components/common/page-spinner';
import { PageTitle } from '../../components/common/page-title';
import { paths } from '../../domain/paths';
import { findFaults, toDraft } from '../../domain/profile-draft';
import { setupMachine, type Restored } from '../../machines/setup.machine';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { readSetup, removeSetup, writeSetup } from '../../storage/setup-draft';
import { ThemeProvider } from '../../theme/theme-provider';

/** Setup's form and machine again, begun from the profile. Telegram has a section of its own. */
export default function DetailsPage() {
  const runtime = useRuntime();
  const navigate = useNavigate();
  const { user } = useStudent();
  const words = profileWords().details;
  const leave = () => void navigate(paths.profile, { replace: true });

  function adopt(_: unknown, edited: User) {
    removeSetup(user._id);
    runtime.session.send({ type: 'user.synced', user: edited });
    runtime.notify({ type: 'success', text: words.saved });
    leave();
  }

  const [snapshot, send] = usePageMachine(
    setupMachine.provide({
      actors: {
        restore: fromPromise<Restored>(() => {
          const draft = readSetup(user._id)?.draft ?? toDraft(user);
          return Promise.resolve({ userId: user._id, draft, telegram: null });
        }),
        createUser: fromPromise(({ input }) => profileCalls(runtime.api).edit(input)),
      },
      actions: {
        store({ context: { draft }, event }) {
          // A page that was only looked at must not hide a later edit from another device.
          if (event.type === 'draft.changed') writeSetup(user._id, { draft, telegram: null });
        },
        erase: () => removeSetup(user._id),
        reportUser: adopt,
        reportLeaving: leave,
        notifyFailure: failureNotice(runtime, 'reason'),
      },
    }),
  );
  if (!snapshot.matches('open')) return <PageSpinner />;
  const { draft } = snapshot.context;

  return (
    <ThemeProvider>
      <Page width="reading">
        <PageTitle
          title={words.title}
          description={messages.setup.required}
          backLinks={[{ label: messages.nav.profile, to: paths.profile }]}
        />
        <SetupForm
          draft={draft}
          faults={
            snapshot.matches({ open: { editing: 'correcting' } }) ? findFaults(draft, false) : {}
          }
          busy={snapshot.matches({ open: 'submitting' })}
          labels={{ finish: words.save, leave: messages.cancel }}
          onChange={(change) => send({ type: 'draft.changed', change })}
          onFinish={() => send({ type: 'finish.requested', needsTelegram: false })}
          onLeave={() => send({ type: 'leave.requested' })}
        />
      </Page>
    </ThemeProvider>
  );
}
