import type { CourseModule } from '#contract/catalogue';
import { FILE_ATTRIBUTE } from '#contract/constants';
import type { Attachment } from '#contract/reading';
import type { OfflineItem, View } from '#contract/week';
import { AppError, hasCode } from '../../../errors';
import { digest } from '../../../security/digest';
import type { Account, PlatformThreadSummary, PlatformWeek } from '../../platform';
import type { Access } from '../access';
import { ANNOUNCEMENTS } from '../content/activities';
import type { CampusCourse, Content } from '../content/model';
import { pictureIdsIn } from '../content/pictures';
import { datesOf, modulesOf, type Progress } from './progress';
import type { CampusParts } from './week';

const LINKED_FILE = new RegExp(`${FILE_ATTRIBUTE}="(\\w+)"`, 'g');
/** A chapter's id is its book's, and its number. */
const CHAPTER_ID = /^(.+)~([1-9]\d*)$/s;

interface Dependencies {
  content: Content;
  access: Access;
  parts: CampusParts;
  progressOf: (account: Account) => Promise<Progress>;
  openCourse: (account: Account, id: string) => Promise<CampusCourse>;
}

/** Those whose time has come, newest first. */
export function announcementsIn(
  content: Content,
  courses: CampusCourse[],
): PlatformThreadSummary[] {
  return [...content.announcements.values()]
    .filter(({ course, posted }) => courses.includes(course) && posted() <= Date.now())
    .map(({ id, course, name, author, html, posted }) => ({
      _id: id,
      forum: course.id,
      course: course.id,
      courseName: course.name,
      title: name,
      author,
      messageHtml: html,
      postedAt: posted(),
      updatedAt: posted(),
      replies: 0,
      isPinned: false,
    }))
    .sort((a, b) => b.postedAt - a.postedAt);
}

export function createReading({ content, access, parts, progressOf, openCourse }: Dependencies) {
  const placeOf = ({ id, name }: CampusCourse) => ({ course: id, courseName: name });

  /** Null for a file that has gone, or that is closed to this student. */
  function findResource(account: Account, id: string) {
    return parts.getResource(account, id).catch((error: unknown) => {
      if (
        hasCode(error, 'not_found', 'activity_unavailable', 'not_enrolled', 'course_unavailable')
      ) {
        return null;
      }
      throw error;
    });
  }

  /** The resources that a text links to. */
  async function attachmentsOf(account: Account, html: string): Promise<Attachment[]> {
    const attachments: Attachment[] = [];
    for (const ref of new Set([...html.matchAll(LINKED_FILE)].flatMap(([, one]) => one ?? []))) {
      const location = content.linkedFiles.get(ref);
      const [id] = [...content.resources].find(([, one]) => one.location === location) ?? [];
      const found = id === undefined ? null : await findResource(account, id);
      if (found) attachments.push({ ref, ...found.file });
    }
    return attachments;
  }

  async function textItem(
    account: Account,
    type: 'page' | 'book',
    module: CourseModule,
    texts: string[],
  ) {
    let size = Buffer.byteLength(texts.join(''));
    for (const id of new Set(texts.flatMap(pictureIdsIn))) {
      size += (await parts.openPicture(account, id)).size ?? 0;
    }
    return { type, _id: module._id, name: module.displayName, size, version: digest(...texts) };
  }

  const reading = {
    async getForum(account, id, { number, size }) {
      const course = await openCourse(account, id);
      const all = announcementsIn(content, [course]);
      return {
        _id: id,
        ...placeOf(course),
        name: ANNOUNCEMENTS,
        displayIntro: '',
        isAnnouncements: true,
        threads: all.slice(number * size, (number + 1) * size),
        hasMore: all.length > (number + 1) * size,
        link: null,
        postLink: null,
      };
    },

    async getThread(account, id) {
      const found = await access.open(account, content.announcements.get(id));
      const { course, name, author, html } = found;
      const postedAt = found.posted();
      if (postedAt > Date.now()) throw new AppError('not_found');
      const post = {
        _id: id,
        parent: null,
        subject: name,
        author,
        isMine: false,
        postedAt,
        isPrivate: false,
        displayMessage: html,
        attachments: await attachmentsOf(account, html),
        replyLink: null,
      };
      const forum = { forum: course.id, forumName: ANNOUNCEMENTS, ...placeOf(course) };
      return { _id: id, ...forum, title: name, posts: [post], updatedAt: postedAt, link: null };
    },

    async getBook(account, id) {
      const { course, name, html, chapters } = await access.open(account, content.books.get(id));
      const contents = chapters.map(({ title, isSubchapter }, index) => ({
        _id: `${id}~${index + 1}`,
        title,
        isSubchapter,
      }));
      return {
        _id: id,
        ...placeOf(course),
        name,
        displayIntro: html,
        chapters: contents,
        link: null,
      };
    },

    async getChapter(account, id) {
      const [, book = '', number] = CHAPTER_ID.exec(id) ?? [];
      const { chapters } = await access.open(account, content.books.get(book));
      const chapter = chapters[Number(number) - 1];
      if (!chapter) throw new AppError('not_found');
      return { _id: id, book, title: chapter.title, displayContent: chapter.html };
    },

    async getAssignment(account, id) {
      const assignment = await access.open(account, content.assignments.get(id));
      const dates = datesOf(assignment);
      const hasOpened = Date.now() >= (dates.opensAt ?? 0);
      const html = hasOpened ? assignment.html : '';
      return {
        _id: id,
        ...placeOf(assignment.course),
        ...dates,
        name: assignment.name,
        displayIntro: html,
        attachments: await attachmentsOf(account, html),
        isExtended: false,
        status: (await progressOf(account)).workOf(id)?.status ?? null,
        submission: null,
        grade: null,
        feedback: null,
        link: null,
        handInLink: hasOpened && Date.now() < (dates.closesAt ?? Infinity) ? assignment.link : null,
      };
    },

    async listOffline(account, courseId) {
      const modules = modulesOf(await openCourse(account, courseId));
      const items: OfflineItem[] = [];
      const pages = [];
      for (const module of modules) {
        const { _id, displayName } = module;
        const [page, book] = [content.pages.get(_id), content.books.get(_id)];
        if (page)
          pages.push({ _id, course: page.course.id, displayName, displayContent: page.html });
        if (page) items.push(await textItem(account, 'page', module, [page.html]));
        if (book)
          items.push(
            await textItem(
              account,
              'book',
              module,
              [book, ...book.chapters].map(({ html }) => html),
            ),
          );
        for (const resource of module.resources) {
          const found = await findResource(account, resource._id);
          if (!found) continue;
          const { file, version } = found;
          items.push({
            type: 'resource',
            _id: found._id,
            name: file.name,
            size: file.size,
            version,
          });
        }
      }
      return { items, pages };
    },
  } satisfies Partial<PlatformWeek>;

  const openers: Record<View['type'], (account: Account, id: string) => Promise<unknown>> = {
    course: openCourse,
    forum: openCourse,
    resource: parts.getResource,
    page: (account, id) => access.open(account, content.pages.get(id)),
    thread: (account, id) => reading.getThread(account, id),
    chapter: (account, id) => reading.getChapter(account, id),
    assignment: (account, id) => reading.getAssignment(account, id),
  };

  return {
    ...reading,
    /** Nothing here is completed by viewing it, so the view is only checked. */
    async reportView(account: Account, { type, id }: View): Promise<void> {
      await openers[type](account, id);
    },
  };
}
