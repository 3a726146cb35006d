import { adminPaths } from '../../domain/admin/paths';
import { moodleStatus } from '../administration';
import { admin } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import { see } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Administration/Status', tags: ['!autodocs'] };

const fault = 'Telegram refused the token.';

export const Loaded = storiesAt(adminPaths.status, { current: admin })(
  {
    replies: {
      openAnnouncements: () => undefined,
      getPlatformStatus: () => moodleStatus,
      getTelegramStatus: () => ({ state: 'failing', link: null, fault }),
      getExplainerStatus: () => ({ state: 'untried', error: null }),
    },
  },
  () => see(fault),
);
