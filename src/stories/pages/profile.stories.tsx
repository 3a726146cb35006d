import { paths } from '../../domain/paths';
import { profileWords } from '../../messages/profile';
import { inArabic, onDesktop } from '../frames';
import { config } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import { seeHeading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Profile', tags: ['!autodocs'] };

export const Loaded = storiesAt(paths.profile)({}, () => seeHeading(profileWords().language));

export const Desktop = { ...Loaded, ...onDesktop };

export const Arabic = { ...Loaded, globals: inArabic.globals };

export const Details = storiesAt(paths.details)({}, () => seeHeading(profileWords().details.title));

const getConfig = () => ({
  ...config,
  platform: 'campus' as const,
  messenger: { kind: 'telegram' as const, link: 'https://telegram.example/rounds' },
  adminContact: 'The class representative, @rounds_help',
});

export const ForgotPassword = storiesAt(paths.forgotPassword, { current: null })(
  { replies: { getConfig } },
  () => seeHeading(profileWords().forgot.byBot),
);

export const ForgotPasswordInArabic = { ...ForgotPassword, globals: inArabic.globals };
