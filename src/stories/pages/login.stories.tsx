import { Failure } from '../../domain/failure';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { config, omar, salma } from '../stage/campus';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending } from '../stage/replies';
import { fill, press, see, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Login', tags: ['!autodocs'] };

const story = storiesAt(paths.login, { current: null });
const saved = [salma, omar];

async function signIn() {
  await fill(messages.login.username, 'salma');
  await fill(messages.login.password, 'stethoscope');
  await press(messages.login.submit);
}

export const Ready = story({}, () => see(messages.login.withMoodle));

export const SampleCampus = story(
  {
    replies: {
      getConfig: () => ({ ...config, platform: 'campus', sampleAccounts: ['student', 'admin'] }),
    },
  },
  () => see(messages.login.sample),
);

export const SigningIn = story({ replies: { authenticate: pending } }, async () => {
  await signIn();
  await seeLoading();
});

export const WrongPassword = story(
  { replies: { authenticate: () => refusal('invalid_credentials', 'Invalid login.') } },
  async () => {
    await signIn();
    await see(
      messages.errors.login(
        new Failure(401, { code: 'invalid_credentials', userMessage: 'Invalid login.' }),
      ),
    );
  },
);

export const SavedUsers = story({ saved }, () => see('Omar'));

export const SavedUserExpired = story(
  { saved, replies: { syncUser: () => refusal('session_ended') } },
  async () => {
    await press(messages.login.signInAs('Omar'));
    await see(messages.login.savedExpired);
  },
);

export const DeletingSavedUser = story({ saved }, async () => {
  await press(messages.remove('Omar'));
  await see(messages.login.deleteText('Omar'));
});
