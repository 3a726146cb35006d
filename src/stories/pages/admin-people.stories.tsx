import { adminPaths, peoplePaths } from '../../domain/admin/paths';
import { classListAt, courses, joinLink, people } from '../administration';
import { admin, config } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import type { Replies } from '../stage/replies';
import { see } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Administration/People', tags: ['!autodocs'] };

const usual: Replies = {
  getConfig: () => ({ ...config, platform: 'campus' }),
  openAnnouncements: () => undefined,
  listCourseChoices: () => courses,
  listPeople: () => ({ total: people.length, people }),
  listJoinLinks: () => [joinLink],
  getClassList: () => ({ list: null, problems: [] }),
};
const story = (path: string, text: string, replies: Replies = {}) =>
  storiesAt(path, { current: admin, replies: usual })({ replies }, () => see(text));

const listAt = (stage: Parameters<typeof classListAt>[0], text: string) =>
  story(peoplePaths.classList, text, {
    getClassList: () => ({ list: classListAt(stage), problems: [] }),
  });

export const Accounts = story(adminPaths.people, '2024017');

export const ClassListPreview = listAt('preview', 'Physiology');

export const ClassListAdding = listAt('adding', '3');

export const ClassListPasswords = listAt('done', 'kmtp');

export const JoinLinks = story(peoplePaths.links, joinLink._id);
