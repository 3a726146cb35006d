import type { InboxMessage } from '#contract/telegram';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { MORNING } from '../attempts';
import { config, notes } from '../stage/campus';
import { dropped } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending } from '../stage/replies';
import { press, see, seeBusy, seeFailure, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Inbox', tags: ['!autodocs'] };

const story = storiesAt(paths.inbox, {
  replies: {
    getConfig: () => ({ ...config, messenger: { kind: 'inbox', link: null } }),
    listInbox: () => [],
    startInbox: () => chat,
  },
});
const plain = { sentAt: MORNING, code: null, document: null };
const chat: InboxMessage[] = [
  { ...plain, _id: '1', from: 'student', text: '/start' },
  { ...plain, _id: '2', from: 'bot', text: 'Your password is:', code: '482913' },
  { ...plain, _id: '3', from: 'bot', text: '', document: { resource: notes._id, ...notes.file } },
];

export const Chat = story({ replies: { listInbox: () => chat } }, () => see('482913'));

export const Loading = story({ replies: { listInbox: pending } }, seeLoading);

export const Empty = story({}, () => see(messages.inbox.empty));

export const Failed = story({ replies: { listInbox: dropped } }, seeFailure);

export const Sending = story({ replies: { startInbox: pending } }, async () => {
  await press(messages.inbox.start);
  await seeBusy();
});
