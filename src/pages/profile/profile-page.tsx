import { Compass, Globe } from 'lucide-react';
import { useConfig, useStudent } from '../../hooks/use-runtime';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import {
  ProfileLayout,
  ProfileLinks,
  ProfileSection,
} from '../../components/profile/profile-layout';
import { paths } from '../../domain/paths';
import { studyPaths } from '../../domain/study/filter';
import { messages } from '../../messages';
import { profileWords } from '../../messages/profile';
import { SavedSection } from '../offline/saved-section';
import { SwitchLanguage } from '../shared/switch-language';
import { UserAvatar } from '../shared/user-avatar';
import { RemindersSection } from './reminders-section';

export default function ProfilePage() {
  const { user } = useStudent();
  const messenger = useConfig()?.messenger;
  const name = messages.nameOf(user).join(' ');
  return (
    <Page>
      <PageTitle title={messages.nav.profile} />
      <ProfileLayout
        avatar={<UserAvatar name={user.name.en.join(' ')} image={user.image} />}
        name={name}
        username={user.username}
      >
        <ProfileSection icon={Globe} title={profileWords().language} action={<SwitchLanguage />} />
        {messenger && <RemindersSection messenger={messenger} />}
        <SavedSection />
        <MoreSection />
      </ProfileLayout>
    </Page>
  );
}

function MoreSection() {
  const words = profileWords();
  const hasInbox = useConfig()?.messenger?.kind === 'inbox';
  const links = [
    { label: words.grades, to: paths.grades },
    { label: words.news, to: paths.news },
    ...(hasInbox ? [{ label: words.inbox, to: paths.inbox }] : []),
    { label: words.data, to: studyPaths.data },
  ];
  return (
    <ProfileSection icon={Compass} title={words.more}>
      <ProfileLinks links={links} />
    </ProfileSection>
  );
}
