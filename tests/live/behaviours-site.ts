import { signInOnPages, squeezed } from './review-page';
import { site } from './settings';

async function post(path, form) {
  const response = await fetch(`${site.url}/${path}`, {
    method: 'POST',
    body: new URLSearchParams(form),
  });
  const reply = await response.json();
  if (reply.errorcode)
    throw new Error(`Moodle refused ${form.wsfunction ?? path}: ${reply.errorcode}`);
  return reply;
}

/** The quizzes of the test quiz's course that can be sat again and again, with Moodle's settings. */
export async function listQuizzes() {
  const { username, password } = site;
  const { token } = await post('login/token.php', {
    username,
    password,
    service: 'moodle_mobile_app',
  });
  const call = (wsfunction, params) =>
    post('webservice/rest/server.php', {
      wstoken: token,
      wsfunction,
      moodlewsrestformat: 'json',
      ...params,
    });
  const { cm } = await call('core_course_get_course_module_by_instance', {
    module: 'quiz',
    instance: site.quiz,
  });
  const { quizzes } = await call('mod_quiz_get_quizzes_by_courses', { 'courseids[0]': cm.course });
  const isMeant = ({ name }) => Number(name.startsWith('Live'));
  return quizzes
    .filter((quiz) => quiz.navmethod && quiz.hasquestions && !quiz.attempts && !quiz.timelimit)
    .sort((a, b) => isMeant(b) - isMeant(a) || a.id - b.id);
}

/** What Moodle's own page offers and shows for each question of an open attempt, in order. */
export async function readAttemptPages(attemptId, onlyPage = undefined) {
  const open = await signInOnPages(site);
  const questions = [];
  for (let number = onlyPage ?? 0; number >= 0;) {
    const page = await open(`mod/quiz/attempt.php?attempt=${attemptId}&page=${number}`);
    questions.push(...page.querySelectorAll('.que').map(offersIn));
    const next = Number(page.querySelector('[name=nextpage]').getAttribute('value'));
    number = onlyPage === undefined ? next : -1;
  }
  return questions;
}

function offersIn(question) {
  const has = (selector) => question.querySelector(selector) !== null;
  const wordsIn = (selector) => squeezed(question.querySelector(selector)?.innerHTML ?? '');
  const buttons = {
    check: '[name$=-submit]',
    tryAgain: '[name$=-tryagain]',
    redo: '[name^=redoslot]',
  };
  const tries = /Tries remaining: (\d+)/.exec(question.querySelector('.state')?.text)?.[1];
  return {
    actions: Object.keys(buttons).filter((action) => has(buttons[action])),
    isBlocked: question.text.includes('cannot be attempted until the previous question'),
    triesLeft: tries && Number(tries),
    certainty:
      Number(question.querySelector('[name$=-certainty][checked]')?.getAttribute('value')) ||
      undefined,
    hint: wordsIn('.outcome .hint'),
    marking: wordsIn('.outcome .gradingdetails'),
    explanation: wordsIn('.outcome .generalfeedback'),
    hasProblem: has('.validationerror'),
  };
}
