import { paths } from '../../domain/paths';
import { homeWords } from '../../messages/home';
import { inArabic, onDesktop } from '../frames';
import { pageMeta, storiesAt } from '../stage/page-story';
import { see } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Agenda', tags: ['!autodocs'] };

const story = storiesAt(paths.agenda);

export const Loaded = story({}, () => see('Lab report'));

export const Desktop = { ...Loaded, ...onDesktop };

export const Arabic = { ...Loaded, globals: inArabic.globals };

export const Empty = story({ replies: { getAgenda: () => ({ from: 0, to: 0, items: [] }) } }, () =>
  see(homeWords().agenda.none),
);
