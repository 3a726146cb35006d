import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { sampleCategory } from '../catalogue';
import { dropped } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { press, see, seeFailure, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Categories', tags: ['!autodocs'] };

const story = storiesAt(paths.categories);

export const Loaded = story({}, () => see(sampleCategory.displayName));

export const Loading = story({ replies: { listCategories: pending } }, seeLoading);

export const Empty = story({ replies: { listCategories: () => [] } }, () =>
  see(messages.catalogue.noCategories),
);

export const Failed = story({ replies: { listCategories: outage } }, seeFailure);

export const Offline = story({ replies: { listCategories: dropped } }, seeFailure);

export const LoggingOut = story({}, async () => {
  await press(messages.nav.logOut);
  await see(messages.logOut.text);
});
