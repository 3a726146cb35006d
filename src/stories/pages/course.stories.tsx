import { screen } from 'storybook/test';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { standingWords } from '../../messages/standing';
import { sampleCourse } from '../catalogue';
import { sampleStanding } from '../reading';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import {
  callIsPending,
  choose,
  confirm,
  press,
  see,
  seeBusy,
  seeFailure,
  seeLoading,
} from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Course', tags: ['!autodocs'] };

const story = storiesAt(paths.course(sampleCourse._id));
const notEnrolled = storiesAt(paths.course(sampleCourse._id), {
  replies: { listSections: () => refusal('not_enrolled') },
});
const FILE = 'Lecture notes';

export const Loaded = story({ replies: { getStanding: () => sampleStanding } }, () =>
  see(standingWords().changed(1)),
);

export const WithoutItsStanding = story({ replies: { getStanding: outage } }, () =>
  see(standingWords().notLoaded),
);

export const Loading = story(
  { replies: { getCourse: pending, listSections: pending } },
  seeLoading,
);

export const Empty = story({ replies: { listSections: () => [] } }, () =>
  see(messages.course.noSections),
);

export const Failed = story({ replies: { listSections: outage } }, seeFailure);

export const NotEnrolled = notEnrolled({}, () => see(messages.enrol.text));

export const Enrolling = notEnrolled({ replies: { enrol: pending } }, async () => {
  await confirm(messages.enrol.confirm);
  await seeBusy();
});

export const NeedsEnrolmentKey = notEnrolled(
  { replies: { enrol: () => refusal('enrolment_key_needed', 'Your teacher has the key.') } },
  async () => {
    await confirm(messages.enrol.confirm);
    await see(messages.enrol.key);
  },
);

export const ReadingAPage = story(
  {
    replies: {
      getPage: () => ({
        _id: 'page',
        displayName: 'ECG',
        displayContent: '<p>Start with the rate.</p>',
      }),
    },
  },
  async () => {
    await choose('How to read an ECG');
    await see('Start with the rate.');
  },
);

export const Downloading = story({ replies: { getDownloadAddress: pending } }, async () => {
  await press(messages.course.download(FILE));
  await callIsPending();
  await screen.findByLabelText(messages.course.cancelDownload(FILE));
});

export const SendingToTelegram = story({ replies: { sendResource: pending } }, async () => {
  await press(messages.course.send(FILE));
  await see(messages.course.sending);
});

export const ConnectingTelegram = story(
  { replies: { sendResource: () => refusal('telegram_not_linked', 'Connect Telegram first.') } },
  async () => {
    await press(messages.course.send(FILE));
    await see(messages.telegram.instructions);
  },
);
