import { setPrivilege } from '../../../server/store/users';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { expectOk } from '../../support/server/test-server';

/** A folder that can be written to, its administrator, and students who sit the quiz `quiz`. */
export async function startClass(files, names = ['salma', 'omar']) {
  const site = await startCampus({ files, users: [...names, 'admin'], isLive: true });
  const students = {};
  for (const name of names) students[name] = await site.signIn(name);
  const admin = await site.signIn('admin');
  await setPrivilege(site.store, 'admin', 1000);
  const get = async (path) => expectOk(await admin.get(`admin/${path}`));
  const { folder } = site.platform;

  return {
    ...site,
    ...students,
    admin,
    get,
    take: async (name, answers) => (await sit(students[name], 'quiz')).finish(answers),
    told: async (name) => expectOk(await students[name].get('notices')).map((one) => one.content),
    read: async (path) => String((await folder.read(path)).bytes),

    /** As somebody's editor would change a file. */
    async edit(path, from, to) {
      const { bytes, version } = await folder.read(path);
      await folder.write([{ path, version, content: String(bytes).replace(from, to) }]);
    },

    /** Choices are named by their words. */
    async correct(id, words, fields = {}) {
      const { question } = await get(`keys/quiz?question=${id}`);
      const idOf = (label) => question.choices.find((one) => one.displayLabel === label)?._id;
      const right = words.map((label) => idOf(label) ?? label);
      const { version } = question;
      return admin.post('admin/keys/quiz', { question: id, version, right, ...fields });
    },

    async regrade(reworded = false) {
      const { stamp } = await get(`regrades/quiz?reworded=${reworded}`);
      return expectOk(await admin.post('admin/regrades/quiz', { stamp, reworded }));
    },
  };
}
