import { contentPaths } from '../../domain/admin/content/paths';
import { adminPaths } from '../../domain/admin/paths';
import { contentWords as words } from '../../messages/admin/content';
import { courseContent, draft, folder, outline } from '../content';
import { admin, config } from '../stage/campus';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import type { Replies } from '../stage/replies';
import { confirm, press, see } from '../stage/steps';

export default {
  ...pageMeta,
  title: 'Pages/Administration/Content',
  tags: ['!autodocs'],
};

const usual: Replies = {
  getConfig: () => ({ ...config, platform: 'campus' }),
  openAnnouncements: () => undefined,
  getContentOutline: () => outline,
  getCourseContent: () => courseContent,
  getDraft: () => draft,
};
const story = (path: string, play: () => Promise<unknown>, replies: Replies = {}) =>
  storiesAt(path, { current: admin, replies: usual })({ replies }, play);

export const CoursesReadOnly = story(adminPaths.content, () => see(words.readOnly.title), {
  getContentOutline: () => ({ ...outline, folder: { ...folder, isWritable: false } }),
});

export const Course = story(contentPaths.course(courseContent._id), () =>
  see(words.course.likelyPaper),
);

export const Draft = story(contentPaths.draft(draft._id), () => see(words.draft.withProblems(2)));

export const PublishOutdated = story(
  `${contentPaths.draft(draft._id)}?view=rules`,
  async () => {
    await press(words.publish.action);
    await confirm(words.publish.action);
    await see(words.publish.outdated);
  },
  { publishDraft: () => refusal('edit_conflict') },
);
