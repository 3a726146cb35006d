import { paths } from '../../domain/paths';
import { homeWords } from '../../messages/home';
import { pageMeta, storiesAt } from '../stage/page-story';
import { see } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/News', tags: ['!autodocs'] };

const story = storiesAt(paths.news);

export const Loaded = story({}, () => see('The midterm has moved'));

export const Empty = story({ replies: { listNews: () => [] } }, () => see(homeWords().news.none));
