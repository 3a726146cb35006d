import { LRUCache } from 'lru-cache';
import { digest } from '../../../security/digest';
import type { Store } from '../../../store/store';
import type { CampusQuiz, Content } from '../content/model';
import { pictureIdsIn } from '../content/pictures';
import { rulesOf, type CampusQuestion } from '../questions/question';

/** Covers the questions' JSON and the `layout` of the attempts that use them. */
const FORMAT = 1;
const CACHED_CHARACTERS = 30_000_000;

/** All that an attempt needs of its quiz, should the file change or go. */
export interface QuizVersion {
  format: number;
  name: string;
  course: { id: string; name: string; categoryId: string };
  maxGrade: number;
  questions: CampusQuestion[];
}

export type Versions = ReturnType<typeof createVersions>;

/** A version never changes, so any process may keep it in memory. */
export function createVersions(store: Store, { pictures }: Content) {
  const storedIds = new WeakMap<CampusQuiz, string>();
  const cache = new LRUCache<string, QuizVersion>({ maxSize: CACHED_CHARACTERS });

  async function read(id: string): Promise<QuizVersion> {
    const cached = cache.get(id);
    if (cached) return cached;
    const { content } = await store
      .selectFrom('campus_quiz_versions')
      .select('content')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const version = JSON.parse(content) as QuizVersion;
    if (version.format !== FORMAT) throw new Error(`Quiz version ${id} is from a newer Rounds.`);
    cache.set(id, version, { size: content.length });
    return version;
  }

  return {
    /** Stores the quiz as it is now, once however many attempts use it, and gives its id. */
    async freeze(quiz: CampusQuiz): Promise<string> {
      const id = storedIds.get(quiz) ?? (await insertVersion(store, quiz, pictures));
      storedIds.set(quiz, id);
      return id;
    },

    read,

    /** Stores a copy of a version with these questions, and gives its id. */
    async revise(id: string, questions: CampusQuestion[]): Promise<string> {
      // Its pictures stay, though the folder may no longer hold them.
      const used = store.selectFrom('campus_version_pictures').select('picture_id');
      const kept = (await used.where('version_id', '=', id).execute()).map((row) => row.picture_id);
      const known = new Set([...pictures.keys(), ...kept]);
      return insertVersion(store, { ...(await read(id)), questions }, known);
    },
  };
}

async function insertVersion(
  store: Store,
  quiz: Omit<QuizVersion, 'format'>,
  known: Pick<Set<string>, 'has'>,
): Promise<string> {
  const { name, course, maxGrade, questions } = quiz;
  const content = JSON.stringify({
    format: FORMAT,
    name,
    course: { id: course.id, name: course.name, categoryId: course.categoryId },
    maxGrade,
    questions,
  } satisfies QuizVersion);
  const id = digest(content);

  const asked = new Set(questions.flatMap(htmlWhileOpen).flatMap(pictureIdsIn));
  const named = picturesIn(questions);
  const pictures = named
    .filter((pictureId) => known.has(pictureId))
    .map((pictureId) => ({
      picture_id: pictureId,
      version_id: id,
      in_review: asked.has(pictureId) ? 0 : 1,
    }));
  await store.transaction().execute(async (transaction) => {
    await transaction
      .insertInto('campus_quiz_versions')
      .values({ id, content })
      .onConflict((row) => row.doNothing())
      .execute();
    if (pictures.length === 0) return;
    await transaction
      .insertInto('campus_version_pictures')
      .values(pictures)
      .onConflict((row) => row.doNothing())
      .execute();
  });
  return id;
}

export function picturesIn(questions: CampusQuestion[]): string[] {
  return [...new Set(textsIn(questions).flatMap(pictureIdsIn))];
}

function htmlWhileOpen({ stemHtml, body }: CampusQuestion): string[] {
  const rules = rulesOf(body);
  return [
    stemHtml,
    ...textsIn([rules.choices?.(body), rules.parts?.(body), rules.picture?.(body)]),
  ];
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return value && typeof value === 'object' ? Object.values(value).flatMap(textsIn) : [];
}
