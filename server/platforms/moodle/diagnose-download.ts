import { z } from 'zod';
import type { Account } from '../platform';
import { courseContents } from './catalogue/sections';
import type { MoodleClient } from './site/client';
import { createFiles, fileRefOf } from './site/files';
import { isRefusal } from './site/refusals';
import { oddReply } from './site/transport';

const MAX_COURSES_SEARCHED = 20;

/** Reads the start of one of the account's course files, and gives its name. Null if it has none. */
export async function tryDownload(client: MoodleClient, account: Account): Promise<string | null> {
  const found = await findFile(client, account);
  if (!found) return null;
  const ref = fileRefOf(found.fileurl ?? '', client.url);
  if (ref === null) throw oddReply("a file's address that is not under MOODLE_URL");
  const { name, body } = await createFiles(client).openFile(account, ref);
  await body.take(1).toArray();
  body.destroy();
  return name;
}

/** A course's largest, since a site with object storage may keep small files on its own disk. */
async function findFile(client: MoodleClient, account: Account) {
  const list = z.array(z.object({ id: z.number() }));
  const params = { userid: account.id };
  const courses = await client.call(account, 'core_enrol_get_users_courses', params, list);
  for (const { id } of courses.slice(0, MAX_COURSES_SEARCHED)) {
    const sections = await client
      .call(account, 'core_course_get_contents', { courseid: id }, courseContents)
      .catch((error: unknown) => {
        if (isRefusal(error, 'errorcoursecontextnotvalid')) return [];
        throw error;
      });
    const [largest] = sections
      .flatMap(({ modules }) => modules)
      .filter(({ modname, uservisible }) => uservisible && ['resource', 'folder'].includes(modname))
      .flatMap(({ contents }) => contents.filter(({ type }) => type === 'file'))
      .sort((a, b) => (b.filesize ?? 0) - (a.filesize ?? 0));
    if (largest) return largest;
  }
  return null;
}
