import type { Locks } from '../../store/locks';
import type { Caller } from '../sessions';
import { createBank } from './bank';
import { createChecks, type StudySources } from './checks';
import { createImporter } from './importing';
import { createOwnData } from './own-data';
import { createQueue } from './queue';
import { listReports } from './reports';

/** A question bank made of each student's own reviews. It only ever reads the platform's quizzes. */
export function createStudyService(sources: StudySources, locks: Locks) {
  const checks = createChecks(sources);
  const bank = createBank(sources.store, checks);
  return {
    bank,
    queue: createQueue(sources.store, bank),
    ownData: createOwnData(sources, bank),
    importReviews: createImporter(sources, locks, checks),
    listReports: (caller: Caller) => listReports(sources, caller),
  };
}
