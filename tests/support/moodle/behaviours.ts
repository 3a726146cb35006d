import { isDeepStrictEqual } from 'node:util';
import { drawQuestion } from './draw-question';
import { fractionOf, isAnswered, menusOf, placesOf, responseOf } from './question-rules';

// Moodle's question behaviours. A question may have `hints`, `clearsWrong` and a `penalty`. A slot's
// `checks` lists each Check that was marked, and `history` those of the questions that it replaced.

const CERTAINTY_MARKS = { 1: [1, 0], 2: [2, -2], 3: [3, -6] };
const IN_PLACES = ['match', 'gapselect', 'ddwtos', 'ddimageortext'];

export function behaviourOf({ question }, preferred) {
  if (question.type === 'description') return 'informationitem';
  if (question.type === 'essay') return 'manualgraded';
  const countsBack = preferred === 'interactive' && IN_PLACES.includes(question.type);
  return countsBack ? 'interactivecountback' : preferred;
}

const isInteractive = ({ behaviour }) => behaviour.startsWith('interactive');
const isAdaptive = ({ behaviour }) => behaviour.startsWith('adaptive');
const asksCertainty = ({ behaviour }) => behaviour.endsWith('cbm');
export const canFinish = ({ behaviour }) => /^(immediate|interactive)/.test(behaviour);
const offersCheck = (slot) => canFinish(slot) || isAdaptive(slot);
const triesLeft = ({ question, checks }) => (question.hints?.length ?? 0) + 1 - checks.length;

/** The right value of each row, gap or drop zone, by its field. */
function rightValues(slot) {
  const { question, order } = slot;
  if (question.type.startsWith('dd')) return placesOf(slot).map(({ name, value }) => [name, value]);
  return menusOf(question).map(([name, right]) => [name, String(order.indexOf(right) + 1)]);
}

function isComplete(slot) {
  const { question } = slot;
  if (!isAnswered(slot) || (asksCertainty(slot) && !slot.certainty)) return false;
  if (question.type === 'numerical') return Number.isFinite(Number(responseOf(slot).answer));
  if (!IN_PLACES.includes(question.type)) return true;
  return rightValues(slot).every(([name]) => responseOf(slot)[name]);
}

/** What Moodle does with one slot's part of a form. Whatever it discards, it reports success. */
export function process(slot, response, posted) {
  const certainty = asksCertainty(slot) ? posted['-certainty'] : undefined;
  function keep(kept, last) {
    slot.steps.push(kept);
    Object.assign(slot, { last, certainty });
  }
  if (slot.isFinished) return;
  if (slot.last === 'wrongTry') {
    const kept = slot.question.clearsWrong ? response : responseOf(slot);
    if (posted['-tryagain']) keep(kept, 'tryAgain');
    return;
  }
  if (!posted['-submit'] || !offersCheck(slot)) {
    // The step of a Try again holds no answer of its own, so a blank is no change from it.
    const isEmpty = slot.last === 'tryAgain' && !slot.question.clearsWrong;
    const isSame = isDeepStrictEqual(response, isEmpty ? {} : slot.steps.at(-1));
    if (!isSame || certainty !== slot.certainty) keep(response, 'save');
    return;
  }

  if (isAdaptive(slot) && isDeepStrictEqual(response, slot.checks.at(-1)?.response)) return;
  keep(response, 'invalid');
  if (!isComplete(slot)) return;
  slot.checks.push({ response, fraction: fractionOf(slot) });
  const mayTryAgain = isInteractive(slot) && fractionOf(slot) < 1 && triesLeft(slot) > 0;
  slot.last = mayTryAgain ? 'wrongTry' : 'check';
  slot.isFinished = canFinish(slot) && !mayTryAgain;
}

/** The share of its mark that a slot earns, or null for an essay that awaits its teacher. */
export function earned(slot) {
  const fraction = fractionOf(slot);
  if (fraction === null || !isAnswered(slot)) return fraction;
  if (asksCertainty(slot)) {
    const [right, wrong] = CERTAINTY_MARKS[slot.certainty ?? 1];
    return fraction > 0 ? fraction * right : wrong;
  }
  if (!isInteractive(slot) && !isAdaptive(slot)) return fraction;
  const penalty = slot.behaviour === 'adaptivenopenalty' ? 0 : (slot.question.penalty ?? 0);
  if (slot.behaviour === 'interactivecountback') return countedBack(slot, penalty);
  const tries = slot.checks.map((check) => check.fraction);
  if (slot.last !== 'check') tries.push(fraction);
  const marks = tries.map((one, before) => one - before * penalty);
  return Math.max(0, ...(isAdaptive(slot) ? marks : marks.slice(-1)));
}

/** Each part that ends up right pays only for the tries up to its own last wrong one. */
function countedBack(slot, penalty) {
  const tries = slot.checks.map(({ response }) => response);
  if (slot.last === 'save') tries.push(responseOf(slot));
  const marks = rightValues(slot).map(([name, right]) => {
    const misses = tries.findLastIndex((response) => response[name] !== right) + 1;
    return misses === tries.length ? 0 : Math.max(0, 1 - misses * penalty);
  });
  return marks.reduce((sum, mark) => sum + mark) / marks.length;
}

/** Adds what Try again sends. A dragged item that stays is sent by the field that draws it. */
function withWrongCleared(html, slot, prefix) {
  const isDragged = slot.question.type.startsWith('dd');
  return rightValues(slot).reduce((drawn, [name, right]) => {
    const isRight = responseOf(slot)[name] === right;
    if (isDragged && isRight) return drawn;
    const named = ` name="${prefix}${name}"`;
    const cleared = `<input type="hidden"${named} value="${isRight ? right : 0}" />`;
    return (isDragged ? drawn.replace(named, '') : drawn) + cleared;
  }, html);
}

const wordFor = (fraction) =>
  fraction === 1 ? 'Correct' : fraction > 0 ? 'Partially correct' : 'Incorrect';
const block = (name, html) => (html ? `<div class="${name}">${html}</div>` : '');

/** `drawQuestion`, with what the slot's behaviour adds. `during` holds the options while open. */
export function drawSlot(slot, { during, canRedo, ...setting }) {
  const { behaviour, question } = slot;
  if (!offersCheck(slot) && !asksCertainty(slot)) return drawQuestion(slot, setting);
  const isOpen = !setting.shown;
  const isActive = isOpen && !slot.isFinished;
  const shown = setting.shown ?? (slot.isFinished ? during : null);
  const drawn = drawQuestion(slot, { ...setting, behaviour, shown });
  const prefix = `q${setting.usage}:${slot.moodleSlot}_`;
  const isBetweenTries = isActive && slot.last === 'wrongTry';
  const isInvalid = isActive && slot.last === 'invalid';
  const lastCheck = isAdaptive(slot) && slot.checks.at(-1);

  const radio = (value) =>
    `<label><input type="radio" name="${prefix}-certainty" value="${value}"${slot.certainty === value ? ' checked="checked"' : ''} />C=${value}</label>`;
  const controls =
    (asksCertainty(slot) ? block('certaintychoices', ['1', '2', '3'].map(radio).join('')) : '') +
    (isActive && offersCheck(slot) && !isBetweenTries
      ? `<button type="submit" name="${prefix}-submit" value="1">Check</button>`
      : '');
  const problem = block('validationerror', isInvalid && 'You must enter a valid number.');

  // Once there has been an adaptive Check, any saved answer gets its feedback.
  const remark = `Your answer is ${wordFor(fractionOf(slot)).toLowerCase()}.`;
  const feedback =
    block('specificfeedback', isActive && (isBetweenTries || lastCheck) && remark) +
    block('hint', isBetweenTries && question.hints[slot.checks.length - 1]);
  const marking = lastCheck
    ? `<div class="correctness badge ${wordFor(lastCheck.fraction).replace(' ', '').toLowerCase()}">${wordFor(lastCheck.fraction)}</div>` +
      block('gradingdetails', `Marks for this submission: ${lastCheck.fraction.toFixed(2)}/1.00.`)
    : isBetweenTries && `<input type="submit" name="${prefix}-tryagain" value="Try again" />`;
  const redo = `<div><input type="submit" name="redoslot${slot.moodleSlot}" /></div>`;
  const outcome =
    block('feedback', feedback) +
    block('im-feedback', marking) +
    block('extra-feedback', isOpen && slot.isFinished && canRedo && redo);

  let status = 'Not complete';
  if (isInvalid) status = 'Incomplete answer';
  else if (isInteractive(slot) && isActive) status = `Tries remaining: ${triesLeft(slot)}`;
  else if (lastCheck && slot.last === 'check') status = wordFor(lastCheck.fraction);

  const [, head, tail] = /^(.*?)(<\/div>(?:<div class="outcome.*)?<\/div><\/div><script.*)$/s.exec(
    drawn.html,
  );
  const withOutcome = tail.includes('class="outcome')
    ? tail.replace(/(<\/div><\/div><\/div><script)/, `${outcome}$1`)
    : tail.replace('</div>', `</div>${block('outcome', outcome)}`);
  const body = isBetweenTries && question.clearsWrong ? withWrongCleared(head, slot, prefix) : head;
  let html = body + problem + block('im-controls', controls) + withOutcome;
  html = html.replace('<div class="info">', `$&${block('state', status)}`);

  // Only a Check, or under deferred marking a certainty, makes such an answer count as given.
  const isTodo = isActive && (offersCheck(slot) || !slot.certainty);
  const stateclass = isInvalid ? 'invalidanswer' : 'notyetanswered';
  if (isTodo) html = html.replace(/(class="que \w+ \w+) \w+/, `$1 ${stateclass}`);
  const mark = drawn.mark && (earned(slot) * (question.mark ?? 1)).toFixed(2);
  return { ...drawn, html, mark, ...(isTodo && drawn.stateclass && { stateclass }) };
}
