import { paths } from '../../domain/paths';
import { readingWords } from '../../messages/reading';
import { sampleCourse } from '../catalogue';
import { inArabic } from '../frames';
import {
  gradedAssignment,
  sampleAssignment,
  sampleBook,
  sampleForum,
  sampleThread,
} from '../reading';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending, type Replies } from '../stage/replies';
import { see, seeLoading } from '../stage/steps';
import { longHtml } from '../texts';

export default { ...pageMeta, title: 'Pages/Reading', tags: ['!autodocs'] };

const replies: Replies = {
  getForum: () => sampleForum,
  getThread: () => sampleThread,
  getBook: () => sampleBook,
  getChapter: ({ id }) => ({ _id: id, book: sampleBook._id, title: '', displayContent: longHtml }),
  getAssignment: () => sampleAssignment,
  getPage: ({ id }) => ({
    _id: id,
    course: sampleCourse._id,
    displayName: 'A case of chest pain',
    displayContent: longHtml,
  }),
};
const forum = storiesAt(paths.forum(sampleForum._id), { replies });
const thread = storiesAt(paths.thread(sampleThread._id), { replies });
const book = storiesAt(paths.book(sampleBook._id), { replies });
const assignment = storiesAt(paths.assignment(sampleAssignment._id), { replies });
const seeText = () => see('retired teacher');
const noNews = { ...sampleForum, isAnnouncements: true, threads: [], postLink: null, link: null };

export const Forum = forum({}, () => see(sampleThread.title));

export const NoAnnouncements = forum({ replies: { getForum: () => noNews } }, () =>
  see(readingWords().forum.noAnnouncements),
);

export const Thread = thread({}, () => see('pulmonary valve'));

export const ArabicThread = { ...thread({}, () => see('pulmonary valve')), ...inArabic };

export const Book = book({}, seeText);

export const ArabicBook = { ...book({}, seeText), ...inArabic };

export const Assignment = assignment({}, seeText);

export const Graded = assignment({ replies: { getAssignment: () => gradedAssignment } }, seeText);

export const ArabicAssignment = { ...assignment({}, seeText), ...inArabic };

export const Loading = assignment({ replies: { getAssignment: pending } }, seeLoading);

export const Page = storiesAt(paths.page('case'), { replies })({}, () => see(sampleCourse.name));
