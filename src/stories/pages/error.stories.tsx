import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { config } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import { see } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Error', tags: ['!autodocs'] };

const story = storiesAt(paths.error);

export const Maintenance = story(
  { replies: { getConfig: () => ({ ...config, maintenance: true }) } },
  () => see(messages.maintenance.recovers),
);

export const OpenedDirectly = story({}, () => see(messages.tryAgain));

export const MissingPage = story({ path: '/nowhere' }, () => see(messages.missingPage));
