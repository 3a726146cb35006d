import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { homeWords } from '../../messages/home';
import { sampleCategory, sampleCourse } from '../catalogue';
import { inArabic, onDesktop } from '../frames';
import { sampleHome } from '../home';
import { dropped } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { press, see, seeFailure, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Home', tags: ['!autodocs'] };

const story = storiesAt(paths.categories);

const seeAll = () => Promise.all([see('Lab report'), see(sampleCategory.displayName)]);

export const Loaded = story({}, seeAll);

export const Desktop = { ...story({}, seeAll), ...onDesktop };

export const Arabic = { ...story({}, seeAll), globals: inArabic.globals };

export const Loading = story(
  { replies: { getHome: pending, listCategories: pending } },
  seeLoading,
);

const none = { items: [], error: null };
const emptyHome = () => ({ attempts: none, deadlines: none, announcements: none, courses: none });

export const Empty = story({ replies: { getHome: emptyHome, listCategories: () => [] } }, () =>
  Promise.all([see(homeWords().deadlines.none), see(messages.catalogue.noCategories)]),
);

const failed = { items: null, error: { code: 'platform_error', userMessage: 'Failed.' } } as const;

export const OnePartFailed = story(
  { replies: { getHome: () => ({ ...sampleHome(), deadlines: failed }) } },
  () => see(homeWords().partNotLoaded),
);

export const Searching = story(
  {
    path: `${paths.categories}?search=o`,
    replies: { searchCourses: () => ({ total: 30, courses: [sampleCourse] }) },
  },
  () => see(homeWords().search.more),
);

export const Failed = story({ replies: { getHome: outage, listCategories: outage } }, seeFailure);

export const Offline = story({ replies: { getConfig: dropped, listCategories: dropped } }, () =>
  Promise.all([seeFailure(), see(messages.offline)]),
);

export const LoggingOut = story({}, async () => {
  await press(messages.nav.logOut);
  await see(messages.logOut.text);
});
