import type { Category, Course, CoursePage, Section, Trail, Url } from '#contract/catalogue';
import type { Quiz } from '#contract/quizzes';
import type { CourseResults } from '#contract/week';
import { AppError } from '../errors';
import { sanitise, webLink } from '../html/sanitise';
import type {
  Account,
  CoursePlatform,
  PlatformCategory,
  PlatformCourse,
} from '../platforms/platform';

const RESULTS_A_PAGE = 20;

/** What a student browses, as the platform offers it: sanitised, ordered and with its trail. */
export function createCatalogueService(platform: CoursePlatform) {
  return {
    async listCategories(account: Account, parent?: string): Promise<Category[]> {
      const all = await platform.listCategories(account);
      if (parent !== undefined) findCategory(all, parent);
      return childrenOf(all, parent ?? null).map((category) => presentCategory(all, category));
    },

    async getCategory(account: Account, id: string): Promise<Category> {
      const all = await platform.listCategories(account);
      return presentCategory(all, findCategory(all, id));
    },

    async listCourses(account: Account, categoryId: string): Promise<Course[]> {
      const [all, courses] = await Promise.all([
        platform.listCategories(account),
        platform.listCourses(account, categoryId),
      ]);
      findCategory(all, categoryId);
      return courses.map((course) => presentCourse(all, course));
    },

    async searchCourses(account: Account, words: string, page: number): Promise<CourseResults> {
      const [all, { total, courses }] = await Promise.all([
        platform.listCategories(account),
        platform.searchCourses(account, words, { number: page, size: RESULTS_A_PAGE }),
      ]);
      return { total, courses: courses.map((course) => presentCourse(all, course)) };
    },

    async getCourse(account: Account, id: string): Promise<Course> {
      const [all, course] = await Promise.all([
        platform.listCategories(account),
        platform.getCourse(account, id),
      ]);
      return presentCourse(all, course);
    },

    async listSections(account: Account, courseId: string): Promise<Section[]> {
      const sections = await platform.listSections(account, courseId);
      return sections.map((section) => ({
        ...section,
        displaySummary: sanitise(section.displaySummary),
        modules: section.modules.map((module) => ({
          ...module,
          displayText: sanitise(module.displayText),
          link: webLink(module.link),
        })),
      }));
    },

    async getUrl(account: Account, id: string): Promise<Url> {
      const to = webLink((await platform.getUrl(account, id)).to);
      if (to === null) throw new AppError('not_found');
      return { _id: id, to };
    },

    async getPage(account: Account, id: string): Promise<CoursePage> {
      const page = await platform.getPage(account, id);
      return { ...page, displayContent: sanitise(page.displayContent) };
    },

    async getQuiz(account: Account, id: string): Promise<Quiz> {
      const [all, { category, ...quiz }] = await Promise.all([
        platform.listCategories(account),
        platform.getQuiz(account, id),
      ]);
      return { ...quiz, displayIntro: sanitise(quiz.displayIntro), trail: trailTo(all, category) };
    },
  };
}

function findCategory(all: PlatformCategory[], id: string): PlatformCategory {
  const found = all.find((category) => category._id === id);
  if (!found) throw new AppError('not_found', { userMessage: 'This category does not exist.' });
  return found;
}

function childrenOf(all: PlatformCategory[], parent: string | null): PlatformCategory[] {
  return all.filter((category) => category.parent === parent).sort((a, b) => a.grade - b.grade);
}

function trailTo(all: PlatformCategory[], id: string | null): Trail {
  const found = all.find((category) => category._id === id);
  if (!found) return [];
  return [...trailTo(all, found.parent), { _id: found._id, displayName: found.displayName }];
}

function presentCategory(all: PlatformCategory[], category: PlatformCategory): Category {
  return {
    ...category,
    displayDescription: sanitise(category.displayDescription),
    children: childrenOf(all, category._id).map((child) => child._id),
    trail: trailTo(all, category.parent),
  };
}

function presentCourse(all: PlatformCategory[], course: PlatformCourse): Course {
  return { ...course, summary: sanitise(course.summary), trail: trailTo(all, course.category) };
}
