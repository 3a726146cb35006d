import { setPrivilege } from '../../../server/store/users';
import { startCampus } from './campus';
import { expectOk } from './test-server';

const files = {
  'Anatomy/course.yaml': 'id: anatomy\nenrolment: self\nenrolmentKey: bones',
  'Anatomy/Limb.gift': 'The ulna is medial. {T}',
  'Ethics/course.yaml': 'id: ethics\nenrolment: self',
  'Ethics/Consent.gift': 'Consent matters. {T}',
};

/** A campus with two courses that nobody is in yet, and `amira` signed in as its administrator. */
export async function startClass(options = {}) {
  const site = await startCampus({ files, users: ['amira', 'salma', 'omar'], ...options });
  const admin = await site.signIn('amira');
  await setPrivilege(site.store, 'amira', 1000);
  const find = async (search) =>
    expectOk(await admin.get(`admin/people?search=${encodeURIComponent(search)}`)).people;
  const idOf = async (username) =>
    (await find(username)).find((one) => one.username === username)._id;
  return { ...site, admin, find, idOf };
}
