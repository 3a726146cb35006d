import type { StudyFilter } from '#contract/study';
import type { Locks } from '../../store/locks';
import type { Disclosure, Sources } from '../disclosure/disclosure';
import type { Caller } from '../sessions';
import { createAnkiExport } from './anki/export';
import { createAnnotations } from './annotations';
import { createBank } from './bank';
import { readPracticeHistory } from './history';
import { createImporter } from './importing';
import { nameQuizOf } from './name-quiz';
import { getOutline } from './outline';
import { createPlans } from './plans';
import { createQueue } from './queue';
import { listPreviews, readSavedIndex } from './saved';
import { createScopes } from './scope';

/** A question bank made of each student's own reviews. It only ever reads the platform's quizzes. */
export function createStudyService(sources: Sources, locks: Locks, disclosure: Disclosure) {
  const bank = createBank(sources.store, disclosure);
  return {
    bank,
    annotations: createAnnotations(sources.store),
    async drawPractice(caller: Caller, filter: StudyFilter, count: number) {
      if (filter.attempt !== undefined) await nameQuizOf(sources, caller, filter.attempt);
      return bank.draw(caller, filter, count);
    },
    scopes: createScopes(sources),
    queue: createQueue(sources.store, bank),
    getOutline: (caller: Caller) => getOutline(sources, caller),
    plans: createPlans(sources.store),
    getSavedIndex: (caller: Caller, course: string) =>
      readSavedIndex(sources.store, caller, course),
    listPreviews: (caller: Caller, ids: string[]) => listPreviews(sources.store, caller, ids),
    history: (caller: Caller, timeZone: string) =>
      readPracticeHistory(sources.store, caller, timeZone),
    exportToAnki: createAnkiExport(sources.platform, bank),
    importReviews: createImporter(sources, locks, disclosure),
  };
}
