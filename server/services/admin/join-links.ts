import type { JoinLink } from '#contract/people';
import type { Credentials } from '#contract/users';
import { AppError, hasCode } from '../../errors';
import { digest, randomId } from '../../security/digest';
import * as records from '../../store/join-links';
import { StoreLimiter, type Allowance } from '../../store/limiter';
import { checkNewPassword } from '../account/passwords';
import { checkCourses, findCourses, rosterOf, type PeopleParts } from './campus';

/** New accounts from one address, with room for a lecture hall. */
const BY_ADDRESS: Allowance = { points: 300, duration: 3600 };
/** New accounts by one link, which bounds what a leaked one can do before it is withdrawn. */
const BY_LINK: Allowance = { points: 2000, duration: 24 * 3600 };
/** Stricter than a class list's, since nobody looks these over. */
const USERNAME = /^[\p{L}\p{N}][\p{L}\p{N}._@+-]{1,63}$/u;

/** Links by which students make their own accounts. */
export function createJoinService({ store, locks, platform, sessions }: PeopleParts) {
  const byAddress = new StoreLimiter(store, BY_ADDRESS);
  const byLink = new StoreLimiter(store, BY_LINK);
  const coursesOf = ({ courses }: { courses: string }) =>
    findCourses(platform, JSON.parse(courses) as string[]);

  async function open(id: string, db = store) {
    const link = /^\w+$/.test(id) ? await records.findJoinLink(db, id) : undefined;
    if (!link) throw new AppError('join_link_closed');
    return coursesOf(link);
  }

  /** False if somebody took the username meanwhile. */
  async function addAccount(id: string, { username, password }: Credentials, address: string) {
    if (!USERNAME.test(username)) throw new AppError('username_refused');
    checkNewPassword(password);
    const isAllowed =
      (await byAddress.tryConsume(`join:${digest(address)}`)) &&
      (await byLink.tryConsume(`join:${digest(id)}`));
    if (!isAllowed) throw new AppError('too_many_requests');

    const roster = rosterOf(platform);
    const hash = await roster.hashPassword(password);
    return store.transaction().execute(async (db) => {
      // The link may have been withdrawn while the password waited its turn.
      await open(id, db);
      const isAdded = await roster.add(db, { username, hash });
      if (isAdded) await records.countJoin(db, id);
      return isAdded;
    });
  }

  return {
    async list(): Promise<JoinLink[]> {
      rosterOf(platform);
      return (await records.listJoinLinks(store)).map((link) => ({
        _id: link.id,
        courses: coursesOf(link),
        createdAt: link.created_at,
        joined: link.joined,
      }));
    },

    async create(courseIds: string[]): Promise<void> {
      rosterOf(platform);
      const courses = JSON.stringify(checkCourses(platform, courseIds));
      async function addOnce(): Promise<void> {
        const links = await records.listJoinLinks(store);
        if (links.some((link) => link.courses === courses)) return;
        await records.addJoinLink(store, randomId(), courses);
      }
      await locks.hold('join-links', addOnce, { busy: () => new AppError('not_ready') });
    },

    withdraw: (id: string) => records.withdrawJoinLink(store, id),

    describe: async (id: string) => ({ courses: (await open(id)).map(({ name }) => name) }),

    /** Safe to repeat, since an account that exists is only enrolled. */
    async join(id: string, credentials: Credentials, address: string): Promise<void> {
      const courses = (await open(id)).map(({ _id }) => _id);
      const roster = rosterOf(platform);
      const isTaken = await roster.has(credentials.username);
      if (isTaken || !(await addAccount(id, credentials, address))) {
        // As a sign-in, so that wrong passwords count against the same limit.
        await sessions.authenticate(credentials, address).catch((error: unknown) => {
          throw hasCode(error, 'invalid_credentials') ? new AppError('username_taken') : error;
        });
      }
      await roster.enrol(store, credentials.username, courses);
    },
  };
}
