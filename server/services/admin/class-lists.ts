import type { ClassList, ClassListReply, FileRemark, ListedStudent } from '#contract/people';
import { AppError } from '../../errors';
import { randomId } from '../../security/digest';
import * as records from '../../store/class-lists';
import type { Caller } from '../sessions';
import { checkCourses, rosterOf, type PeopleParts } from './campus';

/** Long enough to hand the passwords out. */
const KEEP_MS = 7 * 24 * 3_600_000;
const MAX_REMARKS = 200;

interface Upload {
  name: string;
  column?: string;
  bytes: Buffer;
}

/** Each administrator has one list at a time. It is in the store, so any device can carry on with it. */
export function createClassListService(parts: PeopleParts, wakeWorker: () => void) {
  const { store, locks, vault, platform } = parts;

  async function listStudents({ id, courses }: records.ListRecord): Promise<ListedStudent[]> {
    const accounts = courses === null ? await rosterOf(platform).list() : [];
    const taken = new Set(accounts.map(({ username }) => username));
    const rows = await records.listRows(store, id);
    return rows.map(({ username, name, outcome, sealed_password }) => ({
      username,
      name,
      isNew: outcome ? outcome === 'added' : !taken.has(username),
      password: outcome && sealed_password && vault.open(sealed_password),
    }));
  }

  async function present(record: records.ListRecord): Promise<ClassList> {
    const { total, handled } = await records.countRows(store, record.id);
    const progress = handled < total ? 'adding' : 'done';
    const stage = record.courses === null ? 'preview' : progress;
    if (stage === 'adding') wakeWorker();
    return {
      _id: record.id,
      fileName: record.file_name,
      stage,
      total,
      handled,
      students: stage === 'adding' ? [] : await listStudents(record),
      notes: stage === 'preview' ? (JSON.parse(record.notes) as FileRemark[]) : [],
      expiresAt: record.expires_at,
    };
  }

  async function get({ userId }: Caller): Promise<ClassListReply> {
    rosterOf(platform);
    const record = await records.findList(store, userId);
    return { list: record ? await present(record) : null, problems: [] };
  }

  /** Makes one change at a time to the caller's list, and tells how it then stands. */
  async function change(caller: Caller, work: (record?: records.ListRecord) => Promise<void>) {
    await locks.hold(
      `class-list:${caller.userId}`,
      async () => work(await records.findList(store, caller.userId)),
      { busy: () => new AppError('not_ready') },
    );
    return get(caller);
  }

  return {
    get,

    async upload(caller: Caller, { name, column, bytes }: Upload): Promise<ClassListReply> {
      const read = await rosterOf(platform).readClassList(name, bytes, column);
      if (read.problems.length > 0) {
        return { list: null, problems: read.problems.slice(0, MAX_REMARKS) };
      }
      const list = {
        id: randomId(),
        user_id: caller.userId,
        file_name: name,
        notes: JSON.stringify(read.notes.slice(0, MAX_REMARKS)),
        courses: null,
        expires_at: Date.now() + KEEP_MS,
      };
      const rows = read.students.map(({ password, username, name }, position) => ({
        list_id: list.id,
        position,
        username,
        name,
        sealed_password: password ? vault.seal(password) : null,
        outcome: null,
      }));
      return change(caller, async (earlier) => {
        // A confirmed list holds passwords that are nowhere else.
        if (earlier?.courses) throw new AppError('class_list_open');
        await records.replaceList(store, list, rows);
      });
    },

    confirm: (caller: Caller, id: string, courseIds: string[]) =>
      change(caller, async (record) => {
        if (record?.id !== id || record.courses !== null) return;
        const courses = JSON.stringify(checkCourses(platform, courseIds));
        await records.updateList(store, id, { courses, expires_at: Date.now() + KEEP_MS });
      }),

    close: (caller: Caller, id: string, seen: ClassList['stage']) =>
      change(caller, async (record) => {
        if (record?.id !== id) return;
        const { stage } = await present(record);
        if (stage !== seen) return;
        await (stage === 'adding'
          ? records.removeWaitingRows(store, id)
          : records.removeList(store, caller.userId));
      }),

    async listPasswords(caller: Caller): Promise<ListedStudent[]> {
      const students = (await get(caller)).list?.students.filter(({ password }) => password);
      if (!students?.length) throw new AppError('not_found');
      return students;
    },
  };
}
