import { PageTitle } from '../../../components/common/page-title';
import { messages } from '../../../messages';

export default function AnnouncementsPage() {
  return <PageTitle title={messages.announcements.title} />;
}
