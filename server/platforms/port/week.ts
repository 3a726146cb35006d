import type { CoursePage, Resource } from '#contract/catalogue';
import type { CourseTotal, Gradebook } from '#contract/grades';
import type {
  Assignment,
  Book,
  Chapter,
  Forum,
  Post,
  Thread,
  ThreadSummary,
} from '#contract/reading';
import type { CourseStanding, ModuleStanding } from '#contract/standing';
import type { AgendaItem, MyCourse, OfflineItem, OpenAttempt, View } from '#contract/week';
import type { Account } from './accounts';
import type { PlatformCourse } from './catalogue';

/**
 * What a student runs their week from. Lists come in no order. Only `reportView` counts as a view.
 *
 * A remote platform sends the calls of methods that are begun together in shared requests, and
 * keeps their replies for 30 seconds. Wrap background work in `withPriority`.
 */
export interface PlatformWeek {
  listMyCourses(account: Account): Promise<MyCourse[]>;
  searchCourses(account: Account, words: string, page: Page): Promise<FoundCourses>;
  /** `likelyQuizzes` are those at which Rounds last saw one. The platform may know of more. */
  listOpenAttempts(account: Account, likelyQuizzes: string[]): Promise<OpenAttempt[]>;
  /** All that falls in the period, and overdue work from before it. */
  listAgenda(account: Account, period: Period): Promise<AgendaItem[]>;
  /** Of those, the first deadline of each activity that is still to do. It costs fewer calls. */
  listDeadlines(account: Account, period: Period): Promise<AgendaItem[]>;
  /** The latest few of each course. */
  listAnnouncements(account: Account): Promise<PlatformThreadSummary[]>;

  getStanding(account: Account, courseId: string): Promise<PlatformStanding>;
  /** Refuses with `invalid_request` where only the platform ticks. Repeating it is harmless. */
  setCompletion(
    account: Account,
    courseId: string,
    moduleId: string,
    isDone: boolean,
  ): Promise<void>;
  listCourseTotals(account: Account): Promise<CourseTotal[]>;
  getGradebook(account: Account, courseId: string): Promise<Gradebook>;

  getForum(account: Account, forumId: string, page: Page): Promise<PlatformForum>;
  /** With all of its posts, oldest first. */
  getThread(account: Account, threadId: string): Promise<PlatformThread>;
  getBook(account: Account, bookId: string): Promise<Book>;
  getChapter(account: Account, chapterId: string): Promise<Chapter>;
  getAssignment(account: Account, assignmentId: string): Promise<Assignment>;
  reportView(account: Account, view: View): Promise<void>;

  /** With the ref by which `openFile` opens it. */
  locateResource(account: Account, resourceId: string): Promise<Resource & { ref: string }>;
  listOffline(account: Account, courseId: string): Promise<OfflineContent>;
}

/** Both ends count. */
export interface Period {
  from: number;
  to: number;
}

export interface Page {
  /** From 0. */
  number: number;
  size: number;
}

export interface FoundCourses {
  total: number;
  courses: PlatformCourse[];
}

export interface PlatformThreadSummary extends Omit<ThreadSummary, 'isNew' | 'excerpt'> {
  messageHtml: string;
}

export interface PlatformForum extends Omit<Forum, 'threads'> {
  threads: PlatformThreadSummary[];
}

export interface PlatformThread extends Omit<Thread, 'posts' | 'hasMore'> {
  posts: Omit<Post, 'depth'>[];
  /** The latest post or edit. */
  updatedAt: number;
}

export interface PlatformStanding extends Omit<CourseStanding, 'modules'> {
  /** Only those that are available. */
  modules: PlatformModuleStanding[];
}

export interface PlatformModuleStanding extends Omit<ModuleStanding, 'change'> {
  /** Changes when a teacher changes the module, and not through what the student does. */
  version: string;
}

export interface OfflineContent {
  items: OfflineItem[];
  pages: CoursePage[];
}
