import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { endpoints } from '#contract/endpoints';
import { createInboxMessenger } from '../../../server/messengers/inbox/inbox';
import { setPrivilege } from '../../../server/store/users';
import { startCampus } from '../../support/server/campus';
import { sit } from '../../support/server/student';
import { reminderChange } from '../../support/telegram/reminders';
import { expectOk, PROFILE } from '../../support/server/test-server';
import { planDraft } from '../study/planning';

const files = {
  'Y/A/course.yaml': 'id: course\nenrolment: self',
  'Y/A/q.gift': '<img src="p.png"> {=ulna}',
  'Y/A/q.yaml': 'id: quiz',
  'Y/A/r.gift': 'Reviewed {T}',
  'Y/A/p.png': 'picture',
  'Y/A/n.pdf': 'notes',
  'Y/A/n.yaml': 'id: notes',
  'Y/A/u.yaml': 'id: url\ntype: url\nlink: https://example.org/',
  'Y/A/w.yaml': 'id: page\ntype: page\ntext: Hello',
  'Y/A/x.yaml': 'id: book\ntype: book\ntext: Hello',
  'Y/A/y.yaml': 'id: report\ntype: assignment\ntext: Hello',
  'Y/A/z.yaml': 'id: news\ntype: announcement\ntext: Hello\nposted: 2020-01-01 09:00 +02:00',
};

/** `classmate` is enrolled in the owner's course. `outsider` and `admin` are not. */
const ROLES = ['nobody', 'newcomer', 'classmate', 'outsider', 'admin', 'owner'];
const OK = 'ok';
const ENDED = 'session_ended';
const ANYONE = [OK, OK, OK, OK, OK, OK];
const ANY_ACCOUNT = [ENDED, OK, OK, OK, OK, OK];
const ANY_STUDENT = [ENDED, ENDED, OK, OK, OK, OK];
const ENROLLED = [ENDED, ENDED, OK, 'not_enrolled', 'not_enrolled', OK];
const forAdmins = (own = OK) => [ENDED, ENDED, 'admins_only', 'admins_only', own, 'admins_only'];
const ownerOnly = (code, own = OK) => [ENDED, ENDED, code, code, code, own];
const graderGets = (own = OK) => [ENDED, ENDED, 'admins_only', 'admins_only', own, 'admins_only'];
const A_MOCK = { scope: {}, count: 5, minutes: 5, timeZone: 'UTC' };
const EDITORS = forAdmins('folder_needed');
const NEW_ID = 'abcdef123456';
const settings = { name: 'A', summary: '', enrolment: 'open', enrolmentKey: '', available: true };
const filing = { course: 'course', section: '', name: 'a.pdf', size: 0 };

/** For each endpoint: what each role gets, then its address and body, aimed at the owner's things. */
const table = {
  getConfig: [ANYONE, () => ['config']],
  checkHealth: [ANYONE, () => ['health']],
  checkReadiness: [ANYONE, () => ['ready']],
  authenticate: [ANYONE, () => ['moodle/auth', { username: 'owner', password: 'owner' }]],
  // The campus has no page of its own to sign in on.
  signOn: [
    Array(6).fill('not_found'),
    () => ['moodle/sign-on', { passport: 'p'.repeat(16), checksum: '', token: 't' }],
  ],
  lookUpSession: [
    [ENDED, 'profile_missing', ENDED, ENDED, ENDED, ENDED],
    (_, caller) => [`moodle/auth?token=${caller.token}`],
  ],
  beginSetup: [[ENDED, OK, ENDED, ENDED, ENDED, ENDED], () => ['users/setup']],
  createUser: [
    [ENDED, 'telegram_not_linked', ENDED, ENDED, ENDED, ENDED],
    (its) => ['users', { ...PROFILE, telegram: its.chat }],
  ],
  editProfile: [ANY_STUDENT, () => ['users/profile', PROFILE]],
  listOwnImages: [ANY_STUDENT, () => ['users/images']],
  chooseImage: [ownerOnly('not_found'), (its) => ['users/image', { image: its.image }]],
  unlinkTelegram: [ANY_STUDENT, () => ['users/unlink-telegram']],
  listDevices: [ANY_STUDENT, () => ['users/devices']],
  endDevice: [ANY_STUDENT, () => ['users/devices/end/a']],
  changeOwnPassword: [
    ownerOnly('password_wrong'),
    () => ['users/password', { current: 'owner', password: 'long enough' }],
  ],
  resetOwnPassword: [
    [...Array(5).fill('reset_code_invalid'), 'too_many_requests'],
    () => ['users/password/reset', { username: 'owner', code: 'a', password: 'long enough' }],
  ],
  syncUser: [ANY_STUDENT, () => ['users/sync']],
  revokeSession: [ANY_STUDENT, () => ['users/revoke']],
  getImage: [
    [ENDED, 'not_found', 'not_found', 'not_found', 'not_found', OK],
    (its) => [`images/${its.image}`],
  ],
  openAnnouncements: [
    [ENDED, ENDED, 'admins_only', 'admins_only', OK, 'admins_only'],
    () => ['announcements'],
  ],

  listCategories: [ANY_STUDENT, () => ['categories']],
  getCategory: [ANY_STUDENT, () => ['categories/Y']],
  listCourses: [ANY_STUDENT, () => ['courses?category=Y']],
  getCourse: [ANY_STUDENT, () => ['courses/course']],
  enrol: [ANY_STUDENT, () => ['moodle/enrol/course']],
  listSections: [ENROLLED, () => ['sections?course=course']],
  getResource: [ENROLLED, () => ['resources/notes?download=true']],
  getUrl: [ENROLLED, () => ['urls/url']],
  getPage: [ENROLLED, () => ['pages/page']],
  getFile: [ownerOnly('not_found'), (its) => [`files?ref=${its.picture}`]],
  // The platform judges each use of an address, and with `verify` its making too.
  getFileAddress: [
    ownerOnly('not_found'),
    (its) => ['files/address', { ref: its.picture, verify: true }],
  ],
  // No token but a ticket will do. What a ticket opens is tested with course files.
  streamFile: [Array(6).fill(ENDED), (_, caller) => [`files/stream?ticket=${caller.token}`]],
  getQuiz: [ENROLLED, () => ['quizzes/quiz']],

  listAttempts: [ENROLLED, () => ['attempts?quiz=quiz']],
  getAttempt: [ownerOnly('attempt_refused'), (its) => [`attempts/${its.attempt}`]],
  startAttempt: [ENROLLED, () => ['attempts/start', { quiz: 'quiz' }]],
  retryMistakes: [ENROLLED, () => ['attempts/automate', { quiz: 'quiz' }]],
  updateAnswer: [
    ownerOnly('attempt_refused'),
    (its) => [`attempts/update/${its.attempt}`, { slot: 1, update: { written: 'x' }, revision: 0 }],
  ],
  getSlot: [ownerOnly('attempt_refused'), (its) => [`attempts/slot/${its.attempt}?slot=1`]],
  actOnSlot: [
    ownerOnly('attempt_refused', 'slot_changed'),
    (its) => [`attempts/act/${its.attempt}`, { slot: 1, action: 'check', step: 0, revision: 0 }],
  ],
  turnPage: [
    ownerOnly('attempt_refused', 'invalid_request'),
    (its) => [`attempts/next/${its.attempt}`, { page: 0 }],
  ],
  uploadPiece: [
    ownerOnly('invalid_request', 'invalid_request'),
    (its) => [`attempts/upload/${its.attempt}?slot=1&upload=a&offset=0`],
  ],
  getEssayFile: [
    ownerOnly('attempt_refused', 'not_found'),
    (its) => [`attempts/file/${its.attempt}?slot=1&name=a.png`],
  ],
  finishAttempt: [ownerOnly('attempt_refused'), (its) => [`attempts/finish/${its.attempt}`]],

  getReactions: [ownerOnly('not_found'), (its) => [`interactions/${its.question}`]],
  createReactions: [
    ownerOnly('not_found'),
    (its) => [`interactions?question=${its.question}&interaction=like`],
  ],
  toggleReaction: [
    ownerOnly('not_found'),
    (its) => [`interactions/${its.question}?interaction=flag`],
  ],
  getExplanation: [
    ownerOnly('explanation_not_allowed'),
    (its) => [`ask/explanation/${its.question}`],
  ],

  linkTelegram: [
    [ENDED, ...Array(5).fill('telegram_code_invalid')],
    (its) => [`telegram?password=${its.usedCode}`],
  ],
  sendResource: [ENROLLED, () => ['telegram/send/resource/notes']],
  cancelSend: [ANY_STUDENT, () => ['telegram/cancel/resource/notes']],
  getReminders: [ANY_STUDENT, () => ['reminders']],
  setReminders: [ANY_STUDENT, () => ['reminders', reminderChange()]],
  listInbox: [ANY_ACCOUNT, () => ['inbox']],
  startInbox: [ANY_ACCOUNT, () => ['inbox/start']],

  importReviews: [ANY_STUDENT, () => ['study/import', { begin: 'all' }]],
  getStudyOverview: [ANY_STUDENT, () => ['study/overview']],
  listStudyQuestions: [ANY_STUDENT, () => ['study/questions']],
  getStudyQuestion: [ownerOnly('question_hidden'), (its) => [`study/questions/${its.question}`]],
  saveNote: [ownerOnly('not_found'), (its) => [`study/notes/${its.question}`, { note: 'Mine' }]],
  reviseNote: [
    ownerOnly('not_found'),
    (its) => [`annotations/${its.question}/note`, { text: 'Mine', revision: 0 }],
  ],
  changeHighlights: [
    ownerOnly('not_found'),
    (its) => [`annotations/${its.question}/highlights`, { add: ['which 1'], remove: [] }],
  ],
  drawPractice: [ANY_STUDENT, () => ['study/practice?count=5']],
  getStudyOutline: [ANY_STUDENT, () => ['study/outline']],
  listPlans: [ANY_STUDENT, () => ['study/plans?timeZone=UTC']],
  previewPlan: [ANY_STUDENT, () => ['study/plan-preview/midterm', planDraft()]],
  savePlan: [ANY_STUDENT, () => ['study/plans/midterm', planDraft()]],
  deletePlan: [ANY_STUDENT, () => ['study/plans/midterm/delete']],
  setDailyLimit: [ANY_STUDENT, () => ['study/daily-limit', { dailyLimit: 30 }]],
  countScope: [ANY_STUDENT, () => ['study/scope/count', { scope: {} }]],
  drawScope: [ANY_STUDENT, () => ['study/scope/draw', { scope: {}, count: 5 }]],
  getSavedIndex: [ANY_STUDENT, () => ['study/saved/courses/course']],
  getSavedQuiz: [ANY_STUDENT, () => ['study/saved/quizzes/quiz']],
  listPreviews: [ANY_STUDENT, () => ['study/previews', { questions: [] }]],
  startMock: [ownerOnly('nothing_to_ask'), () => ['study/mocks', A_MOCK]],
  listMocks: [ANY_STUDENT, () => ['study/mocks']],
  getMockResult: [ownerOnly('attempt_refused'), (its) => [`study/mocks/${its.mock}`]],
  recordMockTimes: [
    ownerOnly('attempt_refused'),
    (its) => [`study/mocks/times/${its.mock}`, { clock: 'phone', times: [1000] }],
  ],
  getPracticeHistory: [ANY_STUDENT, () => ['study/history?timeZone=UTC']],
  getDueQueue: [ANY_STUDENT, () => ['study/due?timeZone=UTC']],
  getOfflineQueue: [ANY_STUDENT, () => ['study/due/offline?timeZone=UTC']],
  recordReviews: [ANY_STUDENT, () => ['study/reviews', { reviews: [] }]],
  exportToAnki: [ownerOnly('nothing_to_export'), () => ['study/anki']],
  downloadOwnData: [ANY_STUDENT, () => ['users/data']],
  deleteAccount: [ownerOnly('username_mismatch'), () => ['users/delete', { username: 'owner' }]],
  listReports: [[ENDED, ENDED, 'admins_only', 'admins_only', OK, 'admins_only'], () => ['reports']],
  getReportReason: [ownerOnly('not_found'), (its) => [`reports/reason/${its.question}`]],
  setReportReason: [
    ownerOnly('not_found'),
    (its) => [`reports/reason/${its.question}`, { reason: 'A typo' }],
  ],
  readReports: [graderGets(), () => ['admin/reports']],
  closeReports: [
    graderGets(),
    (its) => [`admin/reports/close/${its.question}`, { outcome: 'dismissed', upTo: 0 }],
  ],
  listResults: [graderGets(), () => ['admin/results']],
  getResults: [graderGets(), () => ['admin/results/Y~A~r.gift']],
  getResultsAddress: [graderGets(), () => ['admin/workbook/Y~A~r.gift', {}]],
  downloadResults: [
    Array(6).fill(ENDED),
    (_, caller) => [`admin/workbooks/r.xlsx?ticket=${caller.token}`],
  ],
  getAnyPicture: [graderGets(), (its) => [`admin/pictures?ref=${its.picture}`]],
  getKey: [graderGets(), (its) => [`admin/keys/Y~A~r.gift?question=${its.question}`]],
  correctKey: [
    graderGets('folder_read_only'),
    (its) => ['admin/keys/Y~A~r.gift', { question: its.question, version: '', right: ['a'] }],
  ],
  previewRegrade: [graderGets(), () => ['admin/regrades/quiz']],
  regrade: [graderGets(), () => ['admin/regrades/quiz', { stamp: '' }]],
  listEssays: [graderGets(), () => ['admin/essays/quiz']],
  markEssays: [
    graderGets('not_found'),
    (its) => [
      'admin/essays/quiz',
      { marks: [{ attempt: its.attempt, slot: 1, mark: 1, comment: '', markedAt: null }] },
    ],
  ],

  getHome: [ANY_STUDENT, () => ['home']],
  getAgenda: [ANY_STUDENT, () => ['agenda']],
  listNews: [ANY_STUDENT, () => ['news']],
  listNotices: [ANY_STUDENT, () => ['notices']],
  readNotice: [ANY_STUDENT, () => ['notices/read/any']],
  listAnnouncements: [forAdmins(), () => ['admin/announcements']],
  saveAnnouncement: [
    forAdmins(),
    () => ['admin/announcements/save/a', { title: 'Hi', text: '', course: null, revision: 0 }],
  ],
  withdrawAnnouncement: [forAdmins('not_found'), () => ['admin/announcements/withdraw/a']],
  listCourseChoices: [forAdmins(), () => ['admin/course-choices']],
  listPeople: [forAdmins(), () => ['admin/people']],
  changePerson: [forAdmins('not_found'), () => ['admin/people/change/a', { isAdmin: true }]],
  resetPassword: [forAdmins('not_found'), () => ['admin/people/reset/a']],
  getClassList: [forAdmins(), () => ['admin/class-list']],
  uploadClassList: [forAdmins(), () => ['admin/class-list?name=a.csv']],
  confirmClassList: [forAdmins(), () => ['admin/class-list/confirm/a', { courses: [] }]],
  closeClassList: [forAdmins(), () => ['admin/class-list/close/a', { stage: 'done' }]],
  downloadPasswords: [forAdmins('not_found'), () => ['admin/class-list/passwords']],
  listJoinLinks: [forAdmins(), () => ['admin/join-links']],
  createJoinLink: [forAdmins(), () => ['admin/join-links', { courses: [] }]],
  withdrawJoinLink: [forAdmins(), () => ['admin/join-links/withdraw/a']],
  // No token stands in for the link's own secret.
  getInvitation: [Array(6).fill('join_link_closed'), () => ['join/a']],
  join: [
    Array(6).fill('join_link_closed'),
    () => ['join/a', { username: 'omar', password: 'long enough' }],
  ],
  getPlatformStatus: [forAdmins(), () => ['admin/status/platform']],
  getTelegramStatus: [forAdmins(), () => ['admin/status/telegram']],
  getExplainerStatus: [forAdmins(), () => ['admin/status/explainer']],
  tryExplainer: [forAdmins(), () => ['admin/status/explainer']],
  searchCourses: [ANY_STUDENT, () => ['search/courses?search=a']],
  getStanding: [ENROLLED, () => ['courses/course/standing']],
  setCompletion: [ENROLLED, () => ['courses/course/completion', { module: 'page', isDone: true }]],
  listCourseTotals: [ANY_STUDENT, () => ['grades']],
  getGradebook: [ENROLLED, () => ['courses/course/grades']],
  getForum: [ENROLLED, () => ['forums/course']],
  getThread: [ENROLLED, () => ['threads/news']],
  getBook: [ENROLLED, () => ['books/book']],
  getChapter: [ENROLLED, () => ['chapters/book~1']],
  getAssignment: [ENROLLED, () => ['assignments/report']],
  reportView: [ENROLLED, () => ['views', { type: 'thread', id: 'news' }]],
  getDownloadAddress: [ENROLLED, () => ['downloads', { resource: 'notes' }]],
  downloadFile: [Array(6).fill(ENDED), (_, caller) => [`downloads/n.pdf?ticket=${caller.token}`]],
  getExportAddress: [ANY_STUDENT, () => ['exports', { type: 'data' }]],
  downloadExport: [Array(6).fill(ENDED), (_, caller) => [`exports/n.json?ticket=${caller.token}`]],
  getOfflinePlan: [ENROLLED, () => ['courses/course/offline']],

  // This campus has no folder to write to. What an administrator then gets is tested with content.
  getContentOutline: [EDITORS, () => ['admin/content']],
  createCourse: [
    EDITORS,
    () => ['admin/content/courses', { id: NEW_ID, category: { id: 'Y' }, settings }],
  ],
  getCourseContent: [EDITORS, () => ['admin/content/courses/course']],
  changeCourse: [EDITORS, () => ['admin/content/courses/course', { version: null, settings }]],
  uploadContentPiece: [EDITORS, () => [`admin/content/uploads/${NEW_ID}?offset=0`]],
  addLecture: [EDITORS, () => [`admin/content/uploads/${NEW_ID}/lecture`, filing]],
  addPaper: [EDITORS, () => [`admin/content/uploads/${NEW_ID}/paper`, filing]],
  removeCourseFile: [EDITORS, () => ['admin/content/files/notes/remove', { version: '' }]],
  draftCourseFile: [EDITORS, () => ['admin/content/files/notes/paper', { version: '' }]],
  getDraft: [EDITORS, () => ['admin/content/drafts/a']],
  getDraftPicture: [EDITORS, (its) => [`admin/content/drafts/a/picture?ref=${its.picture}`]],
  changeDraft: [
    EDITORS,
    () => ['admin/content/drafts/a/change', { id: NEW_ID, item: 'a', base: '', isRemoved: true }],
  ],
  publishDraft: [EDITORS, () => ['admin/content/drafts/a/publish', { version: '', rules: {} }]],
  removeQuiz: [EDITORS, () => ['admin/content/drafts/a/remove', { version: '' }]],
  discardDraft: [EDITORS, () => ['admin/content/drafts/a/discard']],
};

const explainer = {
  async *explain() {
    yield 'Because.';
  },
};

async function startSite() {
  const { as, authenticate, store } = await startCampus({
    files,
    users: ROLES,
    parts: ({ store }) => ({ messenger: createInboxMessenger(store), explainer }),
  });
  async function setUp(name) {
    const newcomer = await authenticate(name);
    const { code } = expectOk(await newcomer.post('inbox/start')).findLast(({ code }) => code);
    const chat = expectOk(await newcomer.get(`telegram?password=${code}`));
    const { token } = expectOk(await newcomer.post('users', { ...PROFILE, telegram: chat._id }));
    return { ...as(token), chat, code };
  }

  const callers = { nobody: as(), newcomer: await authenticate('newcomer') };
  for (const role of ROLES.slice(2)) callers[role] = await setUp(role);
  await setPrivilege(store, 'admin', 1000);
  const { owner, classmate } = callers;
  for (const client of [owner, classmate]) expectOk(await client.post('moodle/enrol/course'));

  const open = await sit(owner, 'quiz');
  const review = await (await sit(owner, 'Y~A~r.gift')).finish(['True']);
  expectOk(await owner.post('study/import', {}));
  const things = {
    attempt: open.id,
    mock: expectOk(await owner.post('study/mocks', A_MOCK))._id,
    picture: /data-file="(\w+)"/.exec(open.question(1).displayText)[1],
    question: review.data[0].question._id,
    chat: owner.chat._id,
    image: owner.chat.images[0],
    usedCode: owner.code,
  };
  // No question is explained while a mock that holds it is running.
  expectOk(await owner.post(`attempts/finish/${things.mock}`, {}));

  const countWrites = async () => (await sql`select total_changes() as n`.execute(store)).rows[0].n;
  const writes = await countWrites();
  return { callers, things, isUntouched: async () => (await countWrites()) === writes };
}

async function checkRow(name, { callers, things }) {
  const [expected, aim] = table[name];
  const { method, path: pattern } = endpoints[name];
  const outcomes = [];
  for (const role of ROLES) {
    const caller = callers[role];
    const [path, payload] = aim(things, caller);
    expect(`/${path}`).toMatch(new RegExp(`^${pattern.replace(/:\w+/, '[^/?]+')}(\\?|$)`));
    const { status, body, response } = await (method === 'GET'
      ? caller.get(path)
      : caller.post(path, payload));
    outcomes.push(`${role}: ${status < 300 ? OK : body.code}`);
    if (role === 'owner') continue;
    for (const own of [things.attempt, things.usedCode])
      expect(response.body, name).not.toContain(own);
  }
  expect.soft(outcomes, name).toEqual(ROLES.map((role, index) => `${role}: ${expected[index]}`));
}

test('each endpoint lets in only whom it should', { timeout: 300_000 }, async () => {
  let site;
  for (const name of Object.keys(table)) {
    // A site costs far more than a row, so it serves until a row writes to it.
    if (!(await site?.isUntouched())) site = await startSite();
    await checkRow(name, site);
  }
});

test('the table covers every endpoint, and every route that is served', async () => {
  expect(Object.keys(table).sort()).toEqual(Object.keys(endpoints).sort());

  const served = [];
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => void served.push(`${method} ${url}`));
  subscribe('fastify.initialization', watch);
  onTestFinished(() => void unsubscribe('fastify.initialization', watch));
  await startCampus();

  // HEAD shares its GET's checks, and `/api/*` only ever answers "not found".
  const routes = served.filter((route) => !/^HEAD | \/api\/\*$/.test(route));
  const covered = Object.values(endpoints).map(({ method, path }) => `${method} /api${path}`);
  expect(routes.sort()).toEqual([...covered, 'GET /api/openapi.json'].sort());
});
