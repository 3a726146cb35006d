import { Flex } from '@chakra-ui/react';
import { useQuery } from '@tanstack/react-query';
import { useSelector } from '@xstate/react';
import type { ActorRefFrom } from 'xstate';
import type { Config } from '#contract/config';
import { useCurrentUser, useRuntime } from '../hooks/use-runtime';
import { SetupForm } from '../components/accounts/setup-form';
import { TelegramConnect, TelegramWelcome } from '../components/accounts/telegram-link';
import { Page } from '../components/common/page';
import { PageSpinner } from '../components/common/page-spinner';
import { PageTitle } from '../components/common/page-title';
import { findFaults, type DraftFault } from '../domain/profile-draft';
import type { setupMachine } from '../machines/setup.machine';
import { messages } from '../messages';
import { ThemeProvider } from '../theme/theme-provider';
import { LoadFailure } from './shared/load-failure';
import { SwitchLanguage } from './shared/switch-language';
import { UserAvatar } from './shared/user-avatar';
import { Detour, ResumeJourney } from './shell/redirect';
import { paths } from '../domain/paths';

type SetupActor = ActorRefFrom<typeof setupMachine>;

export default function SetupPage() {
  const { api, session } = useRuntime();
  const user = useCurrentUser();
  const setup = useSelector(session, ({ children }) => children.setup);
  const config = useQuery(api.configQuery());

  if (!user) return <Detour to={paths.login} />;
  if (!setup) return <ResumeJourney />;
  if (config.data)
    return (
      <ThemeProvider>
        <Setup actor={setup} messenger={config.data.messenger} />
      </ThemeProvider>
    );
  return config.error ? (
    <LoadFailure error={config.error} onRetry={config.refetch} />
  ) : (
    <PageSpinner />
  );
}

function Setup({ actor, messenger }: { actor: SetupActor; messenger: Config['messenger'] }) {
  const snapshot = useSelector(actor, (whole) => whole);
  const { draft, failure } = snapshot.context;
  if (snapshot.matches('unavailable')) {
    return <LoadFailure error={failure} onRetry={() => actor.send({ type: 'retry.requested' })} />;
  }
  if (!snapshot.matches('open')) return <PageSpinner />;

  const needsTelegram = messenger !== null;
  const faults = snapshot.matches({ open: { editing: 'correcting' } })
    ? findFaults(draft, needsTelegram)
    : {};

  return (
    <Page width="reading">
      <Flex justify="space-between" align="start" gap="3">
        <PageTitle title={messages.setup.title} description={messages.setup.required} />
        <SwitchLanguage />
      </Flex>
      <SetupForm
        draft={draft}
        faults={faults}
        busy={snapshot.matches({ open: 'submitting' })}
        telegram={
          messenger && <TelegramStep setup={actor} messenger={messenger} fault={faults.telegram} />
        }
        onChange={(change) => actor.send({ type: 'draft.changed', change })}
        onFinish={() => actor.send({ type: 'finish.requested', needsTelegram })}
        onLeave={() => actor.send({ type: 'leave.requested' })}
      />
    </Page>
  );
}

interface TelegramStepProps {
  setup: SetupActor;
  messenger: NonNullable<Config['messenger']>;
  fault: DraftFault | undefined;
}

function TelegramStep({ setup, messenger, fault }: TelegramStepProps) {
  const link = useSelector(setup, ({ children }) => children.telegramLink);
  const adopted = useSelector(setup, ({ context }) => context.draft.image);
  const profile = useSelector(link, (snapshot) => snapshot?.context.profile);
  const isConnecting = useSelector(link, (snapshot) => snapshot?.matches('connecting'));

  if (!profile) {
    return (
      <TelegramConnect
        messenger={messenger}
        connecting={isConnecting}
        error={fault && messages.setup.faults[fault]}
        onCheck={(password) => link?.send({ type: 'password.submitted', password })}
      />
    );
  }
  const [image] = profile.images;
  return (
    <TelegramWelcome
      firstName={profile.firstName}
      avatar={<UserAvatar name={profile.firstName} image={image} />}
      usesImage={image === undefined ? undefined : adopted === image}
      onToggleImage={() =>
        setup.send({ type: 'draft.changed', change: { image: adopted ? undefined : image } })
      }
      onChange={() => link?.send({ type: 'change.requested' })}
    />
  );
}
