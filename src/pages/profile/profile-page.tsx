import { useSelector } from '@xstate/react';
import { Compass, Globe, PanelBottom, Pencil } from 'lucide-react';
import { useConfig, useRuntime, useStudent } from '../../hooks/use-runtime';
import { LinkButton } from '../../components/common/button';
import { CheckField } from '../../components/common/check-field';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import {
  ProfileLayout,
  ProfileLinks,
  ProfileSection,
} from '../../components/profile/profile-layout';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { SavedSection } from '../offline/saved-section';
import { SwitchLanguage } from '../shared/switch-language';
import { UserAvatar } from '../shared/user-avatar';
import { DevicesSection } from './devices-section';
import { PasswordSection } from './password-section';
import { RemindersSection } from './reminders-section';
import { TelegramSection } from './telegram-section';

export default function ProfilePage() {
  const { user } = useStudent();
  const { messenger, platform } = useConfig() ?? {};
  const words = profileWords();
  return (
    <Page>
      <PageTitle title={messages.nav.profile} />
      <ProfileLayout
        avatar={<UserAvatar name={user.name.en.join(' ')} image={user.image} />}
        name={messages.nameOf(user).join(' ')}
        username={user.username}
        action={
          <LinkButton to={paths.details} variant="outline" size="sm">
            <Pencil aria-hidden />
            {words.details.edit}
          </LinkButton>
        }
      >
        <ProfileSection icon={Globe} title={words.language} action={<SwitchLanguage />} />
        <BarSection />
        {messenger && <TelegramSection messenger={messenger} />}
        {messenger && <RemindersSection messenger={messenger} />}
        <SavedSection />
        {platform === 'campus' && <PasswordSection />}
        <DevicesSection />
        <MoreSection />
      </ProfileLayout>
    </Page>
  );
}

function BarSection() {
  const { navBar } = useRuntime();
  const isShown = useSelector(navBar, (snapshot) => snapshot.matches('shown'));
  const words = profileWords().bar;
  return (
    <ProfileSection
      icon={PanelBottom}
      title={words.title}
      action={
        <CheckField
          label={words.show}
          checked={isShown}
          onChange={(shows) => navBar.send({ type: shows ? 'shown' : 'hidden' })}
        />
      }
    />
  );
}

function MoreSection() {
  const words = profileWords();
  const hasInbox = useConfig()?.messenger?.kind === 'inbox';
  const links = [
    { label: words.data, to: paths.ownData },
    { label: words.grades, to: paths.grades },
    { label: words.news, to: paths.news },
    ...(hasInbox ? [{ label: words.inbox, to: paths.inbox }] : []),
  ];
  return (
    <ProfileSection icon={Compass} title={words.more}>
      <ProfileLinks links={links} />
    </ProfileSection>
  );
}
