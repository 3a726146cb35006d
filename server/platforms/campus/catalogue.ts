import type { CourseModule, Section } from '#contract/catalogue';
import { AppError } from '../../errors';
import type { Account, PlatformCatalogue, PlatformCourse } from '../platform';
import type { Access } from './access';
import type { CampusCourse, CampusSection, Content } from './content/model';

export function createCatalogue(content: Content, access: Access) {
  function findCourse(id: string): CampusCourse {
    const course = content.courses.get(id);
    if (!course) throw new AppError('not_found');
    return course;
  }

  async function getCourse(account: Account, id: string): Promise<PlatformCourse> {
    const course = findCourse(id);
    const enrolled = await access.isEnrolled(account, course);
    return {
      _id: id,
      name: course.name,
      summary: course.summaryHtml,
      category: course.categoryId,
      enrollable: course.available,
      enrolled,
      sections: enrolled ? course.sections.map((section) => section.id) : [],
    };
  }

  return {
    getCourse,
    listCategories: () => Promise.resolve([...content.categories.values()]),

    async listCourses(account, categoryId) {
      const ids = content.categories.get(categoryId)?.courses ?? [];
      const courses = await Promise.all(ids.map((id) => getCourse(account, id)));
      return courses.map((course) => ({ ...course, sections: [] }));
    },

    enrol: async (account, courseId, key) => access.enrol(account, findCourse(courseId), key),

    async listSections(account, courseId) {
      const course = findCourse(courseId);
      await access.open(account, { course, available: true });
      return course.sections.map((section) => presentSection(course, section));
    },

    async getUrl(account, id) {
      return { _id: id, to: (await access.open(account, content.urls.get(id))).to };
    },

    async getPage(account, id) {
      const { name, html, course } = await access.open(account, content.pages.get(id));
      return { _id: id, course: course.id, displayName: name, displayContent: html };
    },
  } satisfies Partial<PlatformCatalogue>;
}

function presentSection(course: CampusCourse, section: CampusSection): Section {
  return {
    _id: section.id,
    course: course.id,
    parent: null,
    displayName: section.name,
    displaySummary: section.summaryHtml,
    available: section.available,
    modules: section.modules.flatMap(presentModule),
  };
}

/** Of a module that is not available, a student sees the name. A label has none to see. */
function presentModule(module: CourseModule): CourseModule[] {
  if (module.available) return [module];
  return module.type === 'label' ? [] : [{ ...module, displayText: '', link: null, resources: [] }];
}
