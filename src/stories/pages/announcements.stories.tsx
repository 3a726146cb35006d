import { paths } from '../../domain/paths';
import { messages } from '../../messages';
import { announcement, courses } from '../administration';
import { admin, salma } from '../stage/campus';
import { dropped } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending } from '../stage/replies';
import { see, seeFailure, seeHeading, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Administration/Announcements', tags: ['!autodocs'] };

const story = storiesAt(paths.announcements, { current: admin });

export const Loaded = story(
  {
    replies: {
      openAnnouncements: () => undefined,
      listAnnouncements: () => [announcement],
      listCourseChoices: () => courses,
    },
  },
  () => seeHeading(announcement.title),
);

export const Loading = story({ replies: { openAnnouncements: pending } }, seeLoading);

export const Failed = story({ replies: { openAnnouncements: dropped } }, seeFailure);

export const NotAnAdministrator = story({ current: salma }, () =>
  see(messages.announcements.adminsOnly),
);
