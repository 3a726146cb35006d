import { behaviourOf, canFinish, drawSlot, earned, process } from './behaviours';
import { slotOf } from './draw-question';
import { responseIn } from './question-rules';
import { refuse } from './refusal';

const ALLOWANCE_S = 60;
const STAGES = { during: 0x10000, justFinished: 0x1000, quizOpen: 0x100, quizClosed: 0x10 };
export const ALWAYS = 0x11110;
export const ONLY_JUST_AFTER = 0x11000;

const REVIEW_OPTIONS = ['attempt', 'marks', 'correctness', 'rightanswer', 'generalfeedback'];
const isOpen = ({ state }) => state === 'inprogress' || state === 'overdue';

export function quizOf(settings) {
  return {
    course: 2,
    grade: 10,
    timeopen: 0,
    timeclose: 0,
    timelimit: 0,
    attempts: 0,
    overduehandling: 'autosubmit',
    graceperiod: 600,
    navmethod: 'free',
    preferredbehaviour: 'deferredfeedback',
    questionsperpage: 1,
    /** The slots that wait for the one before. */
    requireprevious: [],
    rules: [],
    ...Object.fromEntries(REVIEW_OPTIONS.map((option) => [`review${option}`, ALWAYS])),
    ...settings,
  };
}

/** The quiz module's web service functions. Each takes the user and the call's parameters. */
export function quizFunctions(site) {
  function openQuiz(user, id) {
    const quiz = site.quizzes.find((one) => one.id === Number(id)) ?? refuse('invalidrecord');
    site.requireUnblocked(user);
    return user.courses.includes(quiz.course) ? quiz : refuse('requireloginerror');
  }
  const attemptsAt = (quiz, user) =>
    site.attempts.filter((one) => one.quiz === quiz && one.user === user);
  const findAttempt = (id) =>
    site.attempts.find((one) => one.id === Number(id)) ?? refuse('invalidrecord');

  function endOf({ quiz, timestart }) {
    return Math.min(
      quiz.timelimit ? timestart + quiz.timelimit : Infinity,
      quiz.timeclose || Infinity,
    );
  }
  function accessReasons({ timeopen, timeclose }) {
    const isClosed = site.now() < timeopen || (timeclose && site.now() > timeclose);
    return isClosed ? ['This quiz is currently not available.'] : [];
  }
  function limitReasons(quiz, user) {
    const isSpent = quiz.attempts && attemptsAt(quiz, user).length >= quiz.attempts;
    return isSpent ? ['No more attempts are allowed'] : [];
  }
  function shownFor({ quiz, timefinish }) {
    const isClosed = quiz.timeclose && site.now() >= quiz.timeclose;
    const whileOpen = site.now() < timefinish + 120 ? STAGES.justFinished : STAGES.quizOpen;
    return shownAt(quiz, isClosed ? STAGES.quizClosed : whileOpen);
  }
  function shownAt(quiz, stage) {
    return Object.fromEntries(REVIEW_OPTIONS.map((name) => [name, quiz[`review${name}`] & stage]));
  }

  function finish(attempt) {
    const marks = attempt.slots.map((slot) => {
      const fraction = earned(slot);
      return fraction === null ? NaN : fraction * (slot.question.mark ?? 1);
    });
    const sum = marks.reduce((a, b) => a + b, 0);
    const sumgrades = Number.isNaN(sum) ? null : sum;
    Object.assign(attempt, { state: 'finished', timefinish: site.now(), sumgrades });
  }

  /** Nothing happens at a deadline until some call gets here. */
  function touch(attempt) {
    if (!attempt || !isOpen(attempt) || site.now() < endOf(attempt)) return;
    const { overduehandling, graceperiod } = attempt.quiz;
    if (attempt.state === 'overdue') {
      if (site.now() >= endOf(attempt) + graceperiod) attempt.state = 'abandoned';
    } else if (overduehandling === 'autosubmit') finish(attempt);
    else attempt.state = overduehandling === 'graceperiod' ? 'overdue' : 'abandoned';
  }

  function checkPassword(quiz, { preflightdata = [] }) {
    const given = preflightdata.find(({ name }) => name === 'quizpassword')?.value;
    if (quiz.password && given !== quiz.password) refuse('The password entered was incorrect');
  }

  function ownOpenAttempt(user, params, checksRules) {
    const attempt = findAttempt(params.attemptid);
    openQuiz(user, attempt.quiz.id);
    if (attempt.user !== user) refuse('notyourattempt');
    if (checksRules) touch(attempt);
    if (checksRules && accessReasons(attempt.quiz).length > 0) refuse('attempterror');
    if (!isOpen(attempt)) refuse('attemptalreadyclosed');
    checkPassword(attempt.quiz, params);
    return attempt;
  }

  /** A slot without its sequence number is skipped without a word. */
  function postedSlots(attempt, data = []) {
    return attempt.slots.flatMap((slot) => {
      const prefix = `q${attempt.uniqueid}:${slot.moodleSlot}_`;
      const own = data.filter(({ name }) => name.startsWith(prefix));
      const { ':sequencecheck': sequence, ...posted } = Object.fromEntries(
        own.map(({ name, value }) => [name.slice(prefix.length), value]),
      );
      if (sequence === undefined) return [];
      const isStale = Number(sequence) !== slot.steps.length;
      return [{ slot, isStale, posted, response: responseIn(slot, posted) }];
    });
  }

  function describe(attempt) {
    const { id, uniqueid, state, timestart, timefinish, sumgrades, quiz, user, number } = attempt;
    const due = endOf(attempt) + (state === 'overdue' ? quiz.graceperiod : 0);
    const timecheckstate = isOpen(attempt) && due < Infinity ? due : null;
    const times = { timestart, timefinish, timecheckstate };
    return {
      id,
      uniqueid,
      state,
      sumgrades,
      quiz: quiz.id,
      userid: user.id,
      attempt: number,
      layout: pagesOf(attempt)
        .map((slots) => `${slots.map(({ moodleSlot }) => moodleSlot).join()},0`)
        .join(),
      currentpage: attempt.currentpage,
      ...times,
    };
  }

  function draw(attempt, shown, onlyPage = undefined) {
    const { url, version, hasNoFlags } = site;
    const { quiz, slots, currentpage = 0 } = attempt;
    const setting = {
      ...{ url, version, hasNoFlags, shown, usage: attempt.uniqueid },
      isAbandoned: attempt.state === 'abandoned',
      during: shownAt(quiz, STAGES.during),
      canRedo: quiz.canredoquestions,
    };
    return slots.flatMap((slot, index) => {
      const page = Math.floor(index / quiz.questionsperpage);
      if (page !== (onlyPage ?? page)) return [];
      const drawn = { ...drawSlot(slot, { ...setting, number: index + 1 }), page };
      if (quiz.navmethod === 'sequential') {
        // A review follows the same rule as the attempt.
        if (version === '4.1') return page === currentpage ? drawn : [];
        return page > currentpage ? { ...drawn, type: '', html: '' } : drawn;
      }
      const before = quiz.requireprevious.includes(index + 1) && slots[index - 1];
      const isBlocked = !shown && before && canFinish(before) && !before.isFinished;
      const html = '<div class="que description">This question cannot be attempted yet.</div>';
      return isBlocked ? { ...drawn, html, blockedbyprevious: true } : drawn;
    });
  }

  function pagesOf({ slots, quiz: { questionsperpage: size } }) {
    const count = Math.ceil(slots.length / size);
    return Array.from({ length: count }, (_, page) => slots.slice(page * size, (page + 1) * size));
  }

  function attemptAtPage(user, params) {
    const attempt = ownOpenAttempt(user, params, true);
    if (attempt.state === 'overdue') refuse('stateoverdue');
    if (!pagesOf(attempt)[params.page]) refuse('Invalid page number');
    const isInReach = [0, 1].includes(params.page - attempt.currentpage);
    if (attempt.quiz.navmethod === 'sequential' && !isInReach) refuse('Out of sequence access');
    return attempt;
  }

  function startSlot(question, order, moodleSlot, preferred) {
    const slot = { ...slotOf(question, order), moodleSlot, checks: [] };
    return { ...slot, behaviour: behaviourOf(slot, preferred) };
  }

  const sumOf = (quiz) => quiz.questions.reduce((sum, { mark = 1 }) => sum + mark, 0);

  function listAttempts(user, { quizid, status = 'finished' }) {
    const all = attemptsAt(openQuiz(user, quizid), user);
    const attempts = all
      .filter((attempt) => status === 'all' || !isOpen(attempt))
      .map((one) => ({ ...describe(one), ...(!shownFor(one).marks && { sumgrades: null }) }));
    return { attempts };
  }

  return {
    [site.version === '5.0' ? 'mod_quiz_get_user_quiz_attempts' : 'mod_quiz_get_user_attempts']:
      listAttempts,

    core_course_get_course_module_by_instance: (user, { instance }) => ({
      cm: { course: openQuiz(user, instance).course },
    }),

    mod_quiz_get_quizzes_by_courses(user, { courseids = user.courses }) {
      const courses = courseids.map(Number).filter((id) => user.courses.includes(id));
      const quizzes = site.quizzes
        .filter(({ course }) => courses.includes(course))
        .map((quiz) => {
          const { questions, password, rules, requireprevious, ...settings } = quiz;
          const isTold = (name) => accessReasons(quiz).length === 0 || !/^(review|nav)/.test(name);
          const told = Object.fromEntries(
            Object.entries(settings).filter(([name]) => isTold(name)),
          );
          return { ...told, coursemodule: 500 + quiz.id, sumgrades: sumOf(quiz) };
        });
      return { quizzes };
    },

    mod_quiz_get_quiz_access_information(user, { quizid }) {
      const quiz = openQuiz(user, quizid);
      const rules = ['openclosedate', ...quiz.rules, ...(quiz.password ? ['password'] : [])];
      const activerulenames = rules.map((rule) => `quizaccess_${rule}`);
      return { canattempt: true, activerulenames, preventaccessreasons: accessReasons(quiz) };
    },

    mod_quiz_get_quiz_required_qtypes: (user, { quizid }) => ({
      questiontypes: [...new Set(openQuiz(user, quizid).questions.map(({ type }) => type))],
    }),

    mod_quiz_get_attempt_access_information(user, { quizid }) {
      const quiz = openQuiz(user, quizid);
      const last = attemptsAt(quiz, user).at(-1);
      touch(last);
      const endtime = last && endOf(last) < Infinity ? endOf(last) : 0;
      return { endtime, preventnewattemptreasons: limitReasons(quiz, user) };
    },

    mod_quiz_start_attempt(user, params) {
      const quiz = openQuiz(user, params.quizid);
      const earlier = attemptsAt(quiz, user);
      touch(earlier.at(-1));
      const isBusy = earlier.some(isOpen);
      const reasons = [...accessReasons(quiz), ...(isBusy ? [] : limitReasons(quiz, user))];
      if (reasons.length > 0)
        return { attempt: [], warnings: reasons.map((message) => ({ message })) };
      checkPassword(quiz, params);
      if (isBusy) refuse('attemptstillinprogress');

      // Each attempt turns the choices, and perhaps the questions, one place further.
      const id = site.attempts.length + 1;
      const turned = (items) => items.map((_, index) => items[(index + id) % items.length]);
      const slots = quiz.questions.map((question, index) =>
        startSlot(question, turned(question.choices ?? []), index + 1, quiz.preferredbehaviour),
      );
      const attempt = {
        id,
        uniqueid: 900 + id,
        quiz,
        user,
        number: earlier.length + 1,
        state: 'inprogress',
        timestart: site.now(),
        timefinish: 0,
        sumgrades: null,
        currentpage: 0,
        slots: quiz.shuffles ? turned(slots) : slots,
      };
      site.attempts.push(attempt);
      return { attempt: describe(attempt), warnings: [] };
    },

    mod_quiz_get_attempt_data: (user, params) => ({
      questions: draw(attemptAtPage(user, params), null, Number(params.page)),
    }),

    mod_quiz_view_attempt(user, params) {
      attemptAtPage(user, params).currentpage = Number(params.page);
      return { status: true };
    },

    mod_quiz_get_attempt_summary: (user, params) => ({
      questions: draw(ownOpenAttempt(user, params, true), null),
    }),

    mod_quiz_save_attempt(user, params) {
      const attempt = ownOpenAttempt(user, params, true);
      for (const { slot, isStale, response } of postedSlots(attempt, params.data)) {
        if (!isStale) slot.autosaved = response;
      }
      return { status: true };
    },

    mod_quiz_process_attempt(user, params) {
      const attempt = ownOpenAttempt(user, params, false);
      const late = site.now() - endOf(attempt);
      const posted = late > ALLOWANCE_S ? [] : postedSlots(attempt, params.data);
      if (posted.some(({ isStale }) => isStale)) refuse('submissionoutofsequencefriendlymessage');
      // Neither a sequential quiz's page nor a blocked question is looked at here.
      for (const { slot, response, posted: fields } of posted) {
        slot.autosaved = null;
        process(slot, response, fields);
      }
      attempt.slots = attempt.slots.map((slot) => {
        const { question, order, moodleSlot, behaviour, checks, history = [] } = slot;
        if (!params.data?.some(({ name }) => name === `redoslot${moodleSlot}`)) return slot;
        if (!slot.isFinished || !attempt.quiz.canredoquestions) refuse('codingerror');
        const fresh = startSlot(question.redoneAs ?? question, order, moodleSlot, behaviour);
        return { ...fresh, history: [...history, ...checks] };
      });
      const hasGrace = attempt.quiz.overduehandling === 'graceperiod';
      if (params.finishattempt === '1' || (late > -2 && !hasGrace)) finish(attempt);
      else if (late > -2) attempt.state = 'overdue';
      return { state: attempt.state };
    },

    mod_quiz_get_attempt_review(user, { attemptid }) {
      const attempt = findAttempt(attemptid);
      const shown = shownFor(attempt);
      if (attempt.user !== user && !user.isTeacher) refuse('noreviewattempt');
      if (attempt.user === user && isOpen(attempt)) refuse('attemptclosed');
      if (!shown.attempt) refuse('noreview');
      const { grade, feedback } = attempt.quiz;
      return {
        // Both of these are filled in even when marks are hidden.
        grade: (attempt.sumgrades / sumOf(attempt.quiz)) * grade,
        attempt: describe(attempt),
        additionaldata: feedback ? [{ id: 'feedback', content: feedback }] : [],
        questions: draw(attempt, shown),
      };
    },
  };
}
