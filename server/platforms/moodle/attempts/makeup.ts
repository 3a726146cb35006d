import { z } from 'zod';
import type { Account, PlatformQuiz } from '../../platform';
import { moodleId, type MoodleClient } from '../site/client';
import { createStudentCache } from '../site/student-cache';
import type { MoodleAttempt } from './history';

const TYPES_TTL_MS = 10 * 60_000;
/** Moodle's own question types. Any other is a plugin's, which only Moodle's page can take. */
const CORE_TYPES = new Set(
  `calculated calculatedmulti calculatedsimple ddimageortext ddmarker ddwtos description essay
  gapselect match multianswer multichoice numerical ordering random randomsamatch shortanswer
  truefalse`.split(/\s+/),
);

const typeList = z.object({ questiontypes: z.array(z.string()) });

type Makeup = Pick<PlatformQuiz, 'questionCount' | 'hasPartsElsewhere'>;

/** What Moodle tells of a quiz's questions without an attempt being started. */
export function createMakeup(client: MoodleClient) {
  const cache = createStudentCache<string[]>(TYPES_TTL_MS);

  /** Null if Moodle does not say. The quiz's page is of use without them. */
  return function readTypes(account: Account, quizId: string): Promise<string[] | null> {
    const load = async () => {
      const [name, params] = ['mod_quiz_get_quiz_required_qtypes', { quizid: moodleId(quizId) }];
      return (await client.call(account, name, params, typeList)).questiontypes;
    };
    return cache.get(account, quizId, load).catch(() => null);
  };
}

export function makeupOf(types: string[] | null, last: MoodleAttempt | undefined): Makeup {
  if (!types) return {};
  // A layout counts descriptions among its slots, and does not say which they are.
  const slots = types.includes('description') ? 0 : (last?.layout.flat().length ?? 0);
  return {
    questionCount: slots || undefined,
    hasPartsElsewhere: types.some((type) => !CORE_TYPES.has(type)),
  };
}
