import { escapeHtml } from '../../../server/html/text';
import { partDrawers, zoneScript } from './draw-parts';
import { drawEssay, fileAreasOf } from './essays';
import { fractionOf, isAnswered, menusOf, responseOf } from './question-rules';

const SCRIPT = '<script>M.util.js_pending("</div><div class=\\"rightanswer\\">");</script>';
const LABEL = '<label class="sr-only">Answer</label>';
const flag = (isOn, name) => (isOn ? ` ${name}="${name}"` : '');

/** A question with `draw` takes its content for this attempt from the shuffled choices. */
export function slotOf(question, order = question.choices ?? []) {
  const drawn = question.draw?.(order);
  return {
    question: { ...question, ...drawn },
    order: drawn?.order ?? order,
    steps: [{}],
    autosaved: null,
  };
}

const isMarkable = (slot) => isAnswered(slot) || slot.question.type === 'ordering';

/**
 * A question as the web service sends it. `shown` holds the review options that apply, and is null
 * while the attempt is open.
 */
export function drawQuestion(slot, { url, usage = 7, number = 1, shown = null, ...site }) {
  const { question, moodleSlot = number } = slot;
  const prefix = `q${usage}:${moodleSlot}_`;
  const [stateclass, state] = stateOf(slot, shown, site.isAbandoned);
  const isEssay = question.type === 'essay';
  const behaviour = site.behaviour ?? (isEssay ? 'manualgraded' : 'deferredfeedback');
  const frameClass = isEssay && shown && isAnswered(slot) ? 'complete' : stateclass;
  const flagData = `qaid=9&amp;qubaid=${usage}&amp;qid=${question.id}&amp;slot=${moodleSlot}`;
  const type = question.moodleType ?? question.type;
  const frameId = `question-${usage}-${moodleSlot}`;
  const filesIn = (area, item) =>
    `${url}/pluginfile.php/20/qtype_${type}/${area}/${usage}/${moodleSlot}/${item}`;
  const body =
    partDrawers[question.type]?.(slot, { prefix, shown, version: site.version, files: filesIn }) ??
    (isEssay
      ? drawEssay(slot, { prefix, shown, url, usage, moodleSlot })
      : formulation(slot, prefix, shown));
  // Finishing is a step too.
  const sequence =
    slot.steps.length + (shown && behaviour === 'deferredfeedback' && !site.isAbandoned ? 1 : 0);
  const html = `<div id="${frameId}" class="que ${type} ${behaviour} ${frameClass}">
    <div class="info">${site.hasNoFlags ? '' : `<input type="hidden" class="questionflagpostdata" value="${flagData}" />`}</div>
    <div class="content"><div class="formulation clearfix"><h4 class="accesshide">Question text</h4>
    <input type="hidden" name="${prefix}:sequencecheck" value="${sequence}" />
    ${body}</div>${shown ? outcome(slot, shown) : ''}</div></div>`;

  const maxmark = question.mark ?? 1;
  const fraction = shown && isMarkable(slot) && !site.isAbandoned ? fractionOf(slot) : null;
  const isDescription = question.type === 'description';
  const files = `${url}/pluginfile.php/20/question/questiontext/${usage}/${moodleSlot}/${question.id}`;
  return {
    slot: moodleSlot,
    type,
    page: Math.floor((number - 1) / 5),
    html:
      html.replaceAll('@@FILES@@', files) +
      SCRIPT.repeat(number) +
      zoneScript(slot, frameId, Boolean(shown)),
    sequencecheck: sequence,
    settings: question.settings ? JSON.stringify(question.settings) : null,
    responsefileareas: isEssay ? fileAreasOf(slot, { url, usage, moodleSlot }) : [],
    maxmark,
    ...(!isDescription && { number }),
    ...(site.version !== '4.1' && { questionnumber: isDescription ? 'i' : String(number) }),
    ...(site.version !== '4.1' && !isDescription && { stateclass }),
    ...(shown?.correctness && !isDescription && { state }),
    ...(shown?.marks && { mark: fraction === null ? '' : (fraction * maxmark).toFixed(2) }),
  };
}

function stateOf(slot, shown, isAbandoned) {
  if (!shown || isAbandoned) {
    return isAnswered(slot) ? ['answersaved', 'complete'] : ['notyetanswered', 'todo'];
  }
  if (!isMarkable(slot)) return ['notanswered', 'gaveup'];
  if (!shown.correctness) return ['complete'];
  const fraction = fractionOf(slot);
  if (fraction === null) return ['requiresgrading', 'needsgrading'];
  if (fraction === 1) return ['correct', 'gradedright'];
  return fraction === 0 ? ['incorrect', 'gradedwrong'] : ['partiallycorrect', 'gradedpartial'];
}

function formulation(slot, prefix, shown) {
  const { question, order } = slot;
  const response = responseOf(slot);
  const stem = (text = question.text) => `<div class="qtext">${text}</div>`;
  const box = (name) =>
    `${LABEL}<input type="text" name="${prefix}${name}" value="${escapeHtml(response[name] ?? '')}" />`;
  const verdict = (name) => {
    if (!shown?.correctness || !response[name]) return '';
    const [, right] = menusOf(question).find(([one]) => one === name);
    return order[response[name] - 1] === right ? 'correct' : 'incorrect';
  };
  const menu = (name, blank, classes = '') => {
    const options = order.map(
      (text, index) =>
        `<option value="${index + 1}"${flag(response[name] === `${index + 1}`, 'selected')}>${text}</option>`,
    );
    return `${LABEL}<select name="${prefix}${name}" class="${classes}">${blank}${options.join('')}</select>`;
  };

  switch (question.type) {
    case 'multichoice':
      return stem() + choiceList(slot, prefix, shown);
    case 'truefalse': {
      // The last answer that was ever given stays checked, even once it is cleared.
      const last = [...slot.steps, slot.autosaved].findLast((step) => step?.answer)?.answer;
      const radio = (value, label) =>
        `<div><input type="radio" name="${prefix}answer" value="${value}"${flag(last === value, 'checked')} /><label>${label}</label></div>`;
      return `${stem()}<div class="answer">${radio('1', 'True')}${radio('0', 'False')}</div>`;
    }
    case 'match': {
      const rows = Object.keys(question.pairs).map(
        (label, row) =>
          `<tr><td class="text">${label}</td><td class="control ${verdict(`sub${row}`)}">${menu(`sub${row}`, '<option value="0">Choose...</option>')}</td></tr>`,
      );
      return `${stem()}<table class="answer"><tbody>${rows.join('')}</tbody></table>`;
    }
    case 'gapselect': {
      const names = menusOf(question).map(([name]) => name);
      const gap = (name) =>
        `<span class="control group1">${menu(name, '<option value="">&nbsp;</option>', verdict(name))} </span>`;
      return stem(question.text.replace(/\[\[.+?]]/g, () => gap(names.shift())));
    }
    case 'description':
      return stem();
    default: {
      const controls = question.units ? withUnits(slot, prefix, shown) : box('answer');
      return /_{5}/.test(question.text)
        ? stem(question.text.replace(/_{5,}/, controls))
        : `${stem()}<span class="answer">${controls}</span>`;
    }
  }
}

function withUnits(slot, prefix, shown) {
  const { units, hasUnitButtons, isUnitFirst } = slot.question;
  const { answer = '', unit } = responseOf(slot);
  const options = Object.keys(units).map((name) =>
    hasUnitButtons
      ? `<label><input type="radio" name="${prefix}unit" value="${name}"${flag(name === unit, 'checked')} />${name}</label>`
      : `<option value="${name}"${flag(name === unit, 'selected')}>${name}</option>`,
  );
  const picker = hasUnitButtons
    ? `<span class="unitchoices">${options.join(' ')}</span>`
    : `<select name="${prefix}unit"><option value="">Choose...</option>${options.join('')}</select>`;
  const verdict = shown?.correctness ? stateOf(slot, shown)[0] : '';
  const box = `<input type="text" name="${prefix}answer" value="${escapeHtml(answer)}" class="${verdict}" />`;
  return isUnitFirst ? `${picker} ${box}` : `${box} ${picker}`;
}

const NUMBERS = {
  abc: 'a b c d e f g h i j',
  ABCD: 'A B C D E F G H I J',
  123: '1 2 3 4 5 6 7 8 9 10',
  iii: 'i ii iii iv v vi vii viii ix x',
  IIII: 'I II III IV V VI VII VIII IX X',
};

function numberOf({ numbering = 'abc' }, index) {
  if (numbering === 'none') return '';
  return `<span class="answernumber">${NUMBERS[numbering].split(' ')[index]}. </span>`;
}

function choiceList(slot, prefix, shown) {
  const { question, order } = slot;
  const response = responseOf(slot);
  const rows = order.map((text, index) => {
    const input = question.several
      ? `<input type="hidden" name="${prefix}choice${index}" value="0" /><input type="checkbox" name="${prefix}choice${index}" value="1"${flag(response[`choice${index}`], 'checked')} />`
      : `<input type="radio" name="${prefix}answer" value="${index}"${flag(response.answer === `${index}`, 'checked')} />`;
    return `<div class="r${index % 2}">${input}<div data-region="answer-label">${numberOf(question, index)}<div class="flex-fill">${text}</div></div></div>`;
  });
  const clear = `<div class="sr-only"><input type="radio" name="${prefix}answer" value="-1"${flag(!isAnswered(slot), 'checked')} /><label>Clear my choice</label></div>`;
  return `<div class="answer">${rows.join('')}</div>${shown || question.several ? '' : clear}`;
}

function outcome(slot, shown) {
  const { question } = slot;
  const part = (name, html) => (shown[name] && html ? `<div class="${name}">${html}</div>` : '');
  const parts = part('generalfeedback', question.feedback) + part('rightanswer', keyOf(slot));
  return `<div class="outcome clearfix"><div class="feedback">${parts}</div></div>`;
}

function keyOf(slot) {
  const { type, right, pairs, text, choices, units, isUnitFirst } = slot.question;
  if (type === 'ordering') {
    // The items' HTML comes escaped, and an order that is right gets an empty block.
    const items = choices.map((item) => `<li>${escapeHtml(item)}</li>`).join('');
    return fractionOf(slot) === 1
      ? ' '
      : `<p>The correct order is:</p><ol class="correctorder">${items}</ol>`;
  }
  if (type === 'ddwtos') {
    const named = (_, index) => `[${choices[index].label.replaceAll('-', '&#x2011;')}]`;
    return `The correct answer is: ${text.replace(/\[\[(\d+)]]/g, named)}`;
  }
  if (units) {
    const [unit] = Object.keys(units);
    return `The correct answer is: ${isUnitFirst ? `${unit} ${right}` : `${right} ${unit}`}`;
  }
  if (type === 'truefalse') return `The correct answer is '${right ? 'True' : 'False'}'.`;
  if (type === 'gapselect') return `The correct answer is: ${text.replace(/\[(\[.+?])]/g, '$1')}`;
  if (type === 'match') {
    const rows = Object.entries(pairs).map((pair) => pair.join(' &#x2192; '));
    return `The correct answer is: ${rows.join(', ')}`;
  }
  if (right === undefined) return '';
  // Only a bare <p> is taken out, so one with attributes is left open.
  const named = [right].flat().map((one) => one.replaceAll('<p>', '').replaceAll('</p>', '<br />'));
  return `The correct ${named.length > 1 ? 'answers are' : 'answer is'}: ${named.join(', ')}`;
}
