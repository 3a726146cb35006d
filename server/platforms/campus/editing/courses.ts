import { posix } from 'node:path';
import type { CourseContent, ListedFile, ListedQuiz } from '#contract/content';
import { AppError } from '../../../errors';
import type { FileChange, PlatformCategory, PlatformEditing } from '../../platform';
import type { CampusCourse, CampusQuiz } from '../content/model';
import { filesUnder } from '../content/scan';
import { findSettings, stemOf } from '../content/settings';
import { editYaml } from '../folder/edit-yaml';
import { stampOf } from './lectures';
import { isChange } from './manuscript';
import type { DraftRecord } from './own-files';
import { draftIdOf, stateOf, type EditingParts } from './parts';
import { findCourse, folderAt, freePath, newYaml, pathOf, setValues } from './places';
import { courseSettingsIn, toCourseValues } from './settings-files';

type Courses = Pick<
  PlatformEditing,
  'readOutline' | 'readCourse' | 'createCourse' | 'changeCourse'
>;

export function createCourses({ content, folder, own }: EditingParts): Courses {
  const quizzesOf = ({ sections }: CampusCourse) =>
    sections.flatMap(({ modules }) => modules).flatMap(({ _id }) => content.quizzes.get(_id) ?? []);
  const papersOf = (course: CampusCourse, drafts: Map<string, DraftRecord>) =>
    [...drafts].flatMap(([_id, { paper, changedAt }]) =>
      paper?.course === course.id ? { _id, name: stemOf(paper.name), changedAt } : [],
    );
  const isLikelyPaper = (id: string) => content.likelyPapers.has(pathOf(content, 'module', id));

  /** Each belongs to the innermost course that holds its file. */
  function problemsByCourse() {
    const ids = new Map(
      [...content.courses.keys()].map((id) => [pathOf(content, 'course', id), id]),
    );
    function ownerOf(path: string): string | undefined {
      const parent = posix.dirname(path);
      return ids.get(parent) ?? (parent === '.' ? undefined : ownerOf(parent));
    }
    return groupBy(content.problems, ({ file }) => ownerOf(file));
  }

  function namesOf({ displayName, parent }: PlatformCategory): string[] {
    const above = content.categories.get(parent ?? '');
    return [...(above ? namesOf(above) : []), displayName];
  }

  return {
    async readOutline() {
      const drafts = await own.listDrafts();
      const problems = problemsByCourse();
      const files = groupBy(content.resources, ([, { course }]) => course.id);
      return {
        folder: await stateOf(folder),
        categories: [...content.categories.values()].map((one) => ({
          _id: one._id,
          names: namesOf(one),
        })),
        courses: [...content.courses.values()].map((course) => ({
          _id: course.id,
          name: course.name,
          category: course.categoryId,
          available: course.available,
          quizzes: quizzesOf(course).length,
          files: files(course.id).length,
          drafts: papersOf(course, drafts).length,
          problems: problems(course.id).length,
          likelyPapers: files(course.id).filter(([id]) => isLikelyPaper(id)).length,
        })),
      };
    },

    async readCourse(id): Promise<CourseContent> {
      const place = await findCourse(content, folder, id);
      const { course } = place;
      const settingsFile = findSettings(place.folder, 'course');
      const stored = settingsFile && (await folder.read(settingsFile.path));
      const drafts = await own.listDrafts();
      const onDisk = new Map(filesUnder(place.folder).map((file) => [file.path, file]));
      const problems = problemsByCourse()(id);
      const questionFiles = new Set(quizzesOf(course).map(({ files }) => files.questions));
      const isInQuestion = ({ file, line }: (typeof problems)[number]) =>
        line !== null && questionFiles.has(file);

      const listQuiz = (quiz: CampusQuiz): ListedQuiz => ({
        _id: quiz.id,
        name: quiz.name,
        available: quiz.available,
        questions: quiz.questions.filter(({ body }) => body.type !== 'description').length,
        problems: problems.filter((one) => isInQuestion(one) && one.file === quiz.files.questions)
          .length,
        draft: draftIdOf(quiz.id),
        hasUnpublishedChanges: Object.values(drafts.get(draftIdOf(quiz.id))?.mends ?? {}).some(
          isChange,
        ),
      });
      function listFile({ _id }: { _id: string }): ListedFile[] {
        const file = onDisk.get(pathOf(content, 'module', _id));
        return file
          ? [
              {
                _id,
                name: file.name,
                size: file.size,
                version: stampOf(file),
                looksLikePaper: isLikelyPaper(_id),
              },
            ]
          : [];
      }

      return {
        _id: id,
        folder: await stateOf(folder),
        settings: courseSettingsIn(stored?.bytes, course),
        version: stored?.version ?? null,
        hasOwnFolder: place.isOwn,
        sections: course.sections.map(({ id: _id, name, modules }) => ({
          _id,
          name,
          quizzes: modules.flatMap((one) => content.quizzes.get(one._id) ?? []).map(listQuiz),
          files: modules.flatMap(({ resources }) => resources).flatMap(listFile),
        })),
        drafts: papersOf(course, drafts).sort((a, b) => b.changedAt - a.changedAt),
        // A question's own problems are shown in its place.
        problems: problems.filter((one) => !isInQuestion(one)),
      };
    },

    async createCourse({ id, category, settings }) {
      if (content.courses.has(id)) return id;
      const root = await folder.list('.');
      if (findSettings(root, 'course')) throw new AppError('folder_is_course');
      const changes: FileChange[] = [];

      function categoryPath(): string {
        if ('id' in category) return pathOf(content, 'category', category.id);
        const { name } = category;
        const known = [...content.categories.values()].find(
          ({ displayName, parent }) => !parent && displayName.toLowerCase() === name.toLowerCase(),
        );
        if (known) return pathOf(content, 'category', known._id);
        const path = freePath(root, name, 'Category');
        changes.push(newYaml(`${path}/category.yaml`, { name }));
        return path;
      }

      const path = freePath(folderAt(root, categoryPath()), settings.name, 'Untitled');
      await folder.write([
        ...changes,
        newYaml(`${path}/course.yaml`, { id, ...toCourseValues(settings) }),
      ]);
      return id;
    },

    async changeCourse(id, version, settings) {
      const place = await findCourse(content, folder, id);
      if (!place.isOwn) throw new AppError('not_found');
      const path =
        findSettings(place.folder, 'course')?.path ?? posix.join(place.folder.path, 'course.yaml');
      const stored = await folder.read(path);
      const text = editYaml(stored?.bytes, (yaml) => setValues(yaml, toCourseValues(settings)));
      // The same save again, whose first reply was lost.
      if (text === String(stored?.bytes)) return;
      await folder.write([{ path, version, content: text }]);
    },
  };
}

/** Gives the items that have a key. */
function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string | undefined) {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups
      .set(key, groups.get(key) ?? [])
      .get(key)
      ?.push(item);
  }
  return (key: string) => groups.get(key) ?? [];
}
