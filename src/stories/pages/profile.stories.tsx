import { paths } from '../../domain/paths';
import { profileWords } from '../../messages/profile';
import { inArabic, onDesktop } from '../frames';
import { pageMeta, storiesAt } from '../stage/page-story';
import { seeHeading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Profile', tags: ['!autodocs'] };

export const Loaded = storiesAt(paths.profile)({}, () => seeHeading(profileWords().language));

export const Desktop = { ...Loaded, ...onDesktop };

export const Arabic = { ...Loaded, globals: inArabic.globals };
