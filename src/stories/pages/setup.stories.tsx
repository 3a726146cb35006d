import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { config, newcomer, salma } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { fill, press, see, seeBusy, seeFailure, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Setup', tags: ['!autodocs'] };

const story = storiesAt(paths.setup, {
  current: newcomer,
  replies: { linkTelegram: () => ({ _id: 'chat', firstName: 'Salma', images: [] }) },
});
const withoutTelegram = () => ({ ...config, messenger: null });

async function connect() {
  await fill(messages.telegram.password, '482913');
  await press(messages.telegram.check);
}

async function finish() {
  for (const [index, label] of messages.setup.nameParts.en.entries())
    await fill(label, salma.name.en[index] ?? '');
  await press(messages.setup.finish);
}

export const Fresh = story({}, () => see(messages.setup.personal));

export const Loading = story({ replies: { getConfig: pending } }, seeLoading);

export const Failed = story({ replies: { getConfig: outage } }, seeFailure);

export const Incomplete = story({}, async () => {
  await press(messages.setup.finish);
  await see(messages.setup.faults.noTelegram);
});

export const ConnectingTelegram = story({ replies: { linkTelegram: pending } }, async () => {
  await connect();
  await see(messages.telegram.connecting);
});

export const TelegramConnected = story({}, async () => {
  await connect();
  await see(messages.telegram.welcome('Salma'));
});

export const Submitting = story(
  { replies: { getConfig: withoutTelegram, createUser: pending } },
  async () => {
    await finish();
    await seeBusy();
  },
);
