import { isSameAnswer, readAnswer, toAnswerFields } from '#contract/answers';
import * as build from './builders';
import { on, refusal } from './network';

/** What the server holds. A test changes it before opening the app, or behind the app's back. */
export const site = freshSite();

function freshSite() {
  return {
    config: {
      platform: 'campus',
      sampleAccounts: [],
      messenger: null,
      maintenance: false,
      forgotPasswordUrl: null,
    },
    users: [build.salma, build.omar],
    categories: [build.aCategory({ children: ['term1'] }), build.aTerm()],
    courses: [build.aCourse()],
    sections: [build.aSection()],
    standing: { progress: null, hasGrades: true, modules: [] },
    quiz: build.aQuiz(),
    attempts: [],
    agenda: [],
    news: [],
    notices: [],
    myCourses: [],
    /** How far the server's clock is ahead of the device's. */
    clockAhead: 0,
    lastWrites: new Map(),
  };
}

const missing = () => refusal('not_found', 'Not found.');
const byId = (items, id) => items.find(({ _id }) => _id === id);
const answerOf = (entry) => readAnswer(entry.question.type, entry);
const entryAt = (attempt, slot) => attempt.data.find((entry) => entry.slot === slot);
const present = (attempt) => ({ ...attempt, serverTime: Date.now() + site.clockAhead });

/** The answer that the platform has for a slot of the first attempt. */
export const recorded = (slot: number) => answerOf(entryAt(site.attempts[0], slot));

function write(attempt, { slot, update, writeId = null }) {
  const entry = entryAt(attempt, slot);
  Object.assign(entry, toAnswerFields(update), { revision: entry.revision + 1 });
  site.lastWrites.set(entry, writeId);
}

export function answerElsewhere(slot: number, update: object) {
  write(site.attempts[0], { slot, update });
}

export function closeAttempt(attempt = site.attempts[0], fields = {}) {
  for (const entry of attempt.data) {
    Object.assign(entry, { state: 'checked', question: build.graded(entry.question) });
  }
  const ending = { state: 1, status: 'finished', grades: 7.5, finishedAt: Date.now() };
  Object.assign(attempt, ending, { reviewable: true, displayFeedback: '' }, fields);
}

function refuseStale(attempt, updates) {
  const conflicts = updates.flatMap(({ slot, update, revision }) => {
    const entry = entryAt(attempt, slot);
    if (revision === entry.revision || isSameAnswer(update, answerOf(entry))) return [];
    const writeId = site.lastWrites.get(entry) ?? null;
    return [{ slot, revision: entry.revision, answer: answerOf(entry), writeId }];
  });
  return conflicts.length > 0 ? refusal('stale_answer', 'Changed elsewhere.', { conflicts }) : null;
}

function serveAccounts() {
  on('getConfig', () => site.config);
  on('signOn', () => ({ token: 'platform-salma' }));
  on('authenticate', ({ body: { username, password } }) =>
    password === 'right'
      ? { token: `platform-${username}` }
      : refusal('invalid_credentials', 'Invalid login.'),
  );
  on(
    'lookUpSession',
    ({ query }) =>
      site.users.find(({ username }) => query.token === `platform-${username}`) ??
      refusal('profile_missing', 'Set up your profile first.'),
  );
  on('beginSetup', ({ token }) => ({ _id: token.replace(/^platform-(.*)/, '$1-id'), name: null }));
  on('listDevices', () => []);
  on('listOwnImages', () => []);
  on('syncUser', ({ token }) => ({ token }));
  on('revokeSession', () => undefined);
}

function serveCatalogue() {
  on('listCategories', ({ query }) =>
    site.categories.filter(({ parent }) => parent === (query.parent ?? null)),
  );
  on('getCategory', ({ id }) => byId(site.categories, id) ?? missing());
  on('listCourses', ({ query }) => site.courses.filter((one) => one.category === query.category));
  on('getCourse', ({ id }) => byId(site.courses, id) ?? missing());
  on('listSections', ({ query }) => {
    const course = byId(site.courses, query.course);
    if (!course) return missing();
    return course.enrolled || course.guestAccess ? site.sections : refusal('not_enrolled');
  });
  on('getStanding', ({ id }) => ({ course: id, ...site.standing }));
  on('setCompletion', ({ body: { module, isDone } }) => {
    byId(site.standing.modules, module).completion.isDone = isDone;
  });
  on('reportView', () => undefined);
  on('enrol', ({ id }) => void (byId(site.courses, id).enrolled = true));
  on('getQuiz', ({ id }) => (id === site.quiz._id ? site.quiz : missing()));
}

function serveAttempts() {
  on('listAttempts', () => site.attempts.map(({ data, ...summary }) => summary));
  on('getAttempt', ({ id }) => {
    const attempt = byId(site.attempts, id);
    return attempt ? present(attempt) : missing();
  });
  on('startAttempt', () => {
    const number = site.attempts.length + 1;
    if (site.attempts.every(({ state }) => state)) {
      site.attempts.push(build.anAttempt(undefined, { _id: `attempt${number}`, number }));
    }
    return present(site.attempts.at(-1));
  });
  on('updateAnswer', ({ id, body }) => {
    const attempt = byId(site.attempts, id);
    if (attempt.state) return refusal('attempt_closed', 'This attempt is over.', { quiz: 'quiz1' });
    const stale = refuseStale(attempt, [body]);
    if (stale) return stale;
    const entry = entryAt(attempt, body.slot);
    if (site.lastWrites.get(entry) !== body.writeId) write(attempt, body);
    return { slot: body.slot, revision: entry.revision };
  });
  on('finishAttempt', ({ id, body }) => {
    const attempt = byId(site.attempts, id);
    if (attempt.state) return attempt;
    const timeLeft = (attempt.deadline ?? Infinity) - present(attempt).serverTime;
    if (body.isTimeUp && attempt.status === 'inProgress' && timeLeft > 5000)
      return present(attempt);
    const stale = refuseStale(attempt, body.answers);
    if (stale) return stale;
    for (const update of body.answers) write(attempt, update);
    closeAttempt(attempt);
    return attempt;
  });
}

function serveHome() {
  const isToDo = ({ kind, status }) => kind !== 'opens' && ['todo', 'overdue'].includes(status);
  const part = (items) => ({ items, error: null });
  on('getHome', () => ({
    attempts: part(
      site.attempts
        .filter(({ state }) => !state)
        .map(({ _id, startedAt, deadline }) => ({
          _id,
          startedAt,
          deadline,
          quiz: site.quiz._id,
          quizName: site.quiz.name,
          course: site.quiz.course,
          courseName: site.quiz.courseName,
        })),
    ),
    deadlines: part(site.agenda.filter(isToDo)),
    announcements: part(site.news),
    courses: part(site.myCourses),
    notices: site.notices.filter(({ isRead }) => !isRead),
  }));
  on('getAgenda', () => ({ from: 0, to: 0, items: site.agenda }));
  on('listNews', () => site.news);
  on('listNotices', () => site.notices);
  on('readNotice', ({ id }) => void (byId(site.notices, id).isRead = true));
  on('getDueQueue', () => ({ total: 0, questions: [] }));
  on('listPlans', () => []);
  on('listMocks', () => []);
  on('getPracticeHistory', () => ({ right: 0, wrong: 0, days: [], courses: [] }));
}

export function resetSite() {
  Object.assign(site, freshSite());
  serveAccounts();
  serveCatalogue();
  serveAttempts();
  serveHome();
}
