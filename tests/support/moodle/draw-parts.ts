import { escapeHtml } from '../../../server/html/text';
import {
  clozePartsOf,
  missedZones,
  orderOf,
  partFraction,
  placesOf,
  responseOf,
} from './question-rules';

/** The types that are answered part by part. Each drawer gives a question's formulation. */

const flag = (isOn, name) => (isOn ? ` ${name}="${name}"` : '');
const classFor = (fraction) => ['incorrect', 'correct'][fraction] ?? 'partiallycorrect';
const icon = (fraction) => `<i class="icon fa text-${fraction ? 'success' : 'danger'}"></i>`;
const hidden = (name, value, classes) =>
  `<input type="hidden" name="${name}" value="${value ?? ''}" class="${classes}" />`;
const WORDS = { correct: 'Correct', partiallycorrect: 'Partially correct', incorrect: 'Incorrect' };

function cloze(slot, { prefix, shown, version }) {
  const response = responseOf(slot);
  const drawn = clozePartsOf(slot.question).map((part) => {
    const fraction = partFraction(part, response);
    const marks =
      shown?.marks && slot.question.parts && `Mark ${(fraction ?? 0).toFixed(2)} out of 1.00`;
    const draw = part.control === 'radios' || part.control === 'checkboxes' ? group : inline;
    return draw(part, { prefix, shown, version, response, fraction, marks });
  });
  return slot.question.text.replace(/\[\[.+?]]/g, () => drawn.shift());
}

/** The pop-up hangs on the tick or cross, so it is missing while those are hidden. */
function inline(part, { prefix, shown, version, response, fraction, marks }) {
  const name = `${part.name}_answer`;
  const verdict = classFor(fraction ?? 0);
  const attributes = `name="${prefix}${name}" class="${shown?.correctness ? verdict : ''}"`;
  const options = part.choices?.map(
    (text, index) =>
      `<option value="${index}"${flag(response[name] === `${index}`, 'selected')}>${text}</option>`,
  );
  const control = options
    ? `<select ${attributes}><option value="">&nbsp;</option>${options.join('')}</select>`
    : `<input type="text" ${attributes} value="${escapeHtml(response[name] ?? '')}" />`;
  const lines = [
    fraction === null ? 'Not answered' : WORDS[verdict],
    shown?.feedback && fraction !== null && part.feedback,
    shown?.rightanswer && `The correct answer is: ${part.right[0]}`,
    marks,
  ];
  const content = escapeHtml(
    `<span class="feedbackspan">${lines.filter(Boolean).join('<br />')}</span>`,
  );
  const popUp = `<a class="feedbacktrigger" data-${version === '5.0' ? 'bs-' : ''}content="${content}">${icon(fraction)}</a>`;
  return `<span class="subquestion"><label class="accesshide">Answer</label>${control}${shown?.correctness ? popUp : ''}</span>`;
}

function group(part, { prefix, shown, version, response, fraction, marks }) {
  const isRadio = part.control === 'radios';
  const isTable = version === '4.1';
  const rows = part.choices.map((text, index) => {
    const [name, value] = isRadio ? ['answer', `${index}`] : [`choice${index}`, '1'];
    const isOn = response[`${part.name}_${name}`] === value;
    // A right tick is only partly right while the part as a whole is not.
    const own = part.right.includes(text) ? fraction || 0.5 : 0;
    const note = isOn && shown?.feedback && part.feedback;
    const tag = isTable ? 'td' : 'div';
    return `<${tag} class="${isOn && shown?.correctness ? classFor(own) : ''}"><input type="${isRadio ? 'radio' : 'checkbox'}" name="${prefix}${part.name}_${name}" value="${value}"${flag(isOn, 'checked')} /><label>${text}</label>${note ? `<div class="specificfeedback">${note}</div>` : ''}</${tag}>`;
  });
  const right = isRadio ? part.right[0] : `<ul><li>${part.right.join('</li><li>')}</li></ul>`;
  const outcome = [
    shown?.feedback && marks && `<div>${marks}</div>`,
    shown?.rightanswer && `The correct answer is: ${right}`,
  ].filter(Boolean);
  const list = isTable
    ? `<table class="answer"><tr>${rows.join('')}</tr></table>`
    : `<fieldset class="answer"><legend class="sr-only">Multiple choice</legend>${rows.join('')}</fieldset>`;
  return list + (outcome.length > 0 ? `<div class="outcome">${outcome.join('<br />')}</div>` : '');
}

function draggables(slot, prefix, drawItem) {
  const items = slot.order.map((item) => {
    const number = slot.order.filter(({ group }) => group === item.group).indexOf(item) + 1;
    const reuse = item.isReusable ? ' infinite' : '';
    return drawItem(item, `draghome choice${number} group${item.group}${reuse}`);
  });
  const inputs = placesOf(slot).map(({ name, group }, index) =>
    hidden(prefix + name, responseOf(slot)[name], `placeinput place${index + 1} group${group}`),
  );
  return `<div class="draghomes">${items.join(' ')}</div>${inputs.join('')}`;
}

function words(slot, { prefix, shown, version }) {
  const gaps = placesOf(slot).map(({ name, group, value }, index) => {
    const mark = shown?.correctness ? icon(responseOf(slot)[name] === value) : '';
    return `<span class="place${index + 1} drop group${group}">&#160;<span class="accesshide">Blank</span></span> ${mark}`;
  });
  const unbroken = (text) => text.replaceAll('-', '&#x2011;').replaceAll(' ', '&#160;');
  const word = ({ label }, classes) =>
    `<span class="${classes}">${version === '4.1' ? unbroken(label) : label}</span>`;
  const stem = slot.question.text.replace(/\[\[.+?]]/g, () => gaps.shift());
  return `<div class="qtext">${stem}</div>${draggables(slot, prefix, word)}`;
}

const diagram = ({ text, id }, files) =>
  `<div class="qtext">${text}</div><div class="droparea"><img class="dropbackground" src="${files('bgimage', id)}/diagram.png" alt="Background" /></div>`;

function labels(slot, { prefix, files }) {
  const item = ({ label, picture }, classes) =>
    picture
      ? `<img class="${classes}" src="${files('dragimage', picture)}/item.png" alt="${label}" />`
      : `<div class="${classes}">${label}</div>`;
  return diagram(slot.question, files) + draggables(slot, prefix, item);
}

function markers(slot, { prefix, files, version }) {
  const drawn = slot.order.map(
    ({ label, uses }, index) =>
      `<span class="marker choice${index + 1} ${uses ? `dragno${uses}` : 'infinite'}"><img class="icon target" src="crosshairs" /><span class="markertext">${label}</span></span>`,
  );
  const copy = version === '4.1' ? '' : `<div class="dd-original">${drawn.join('')}</div>`;
  const inputs = slot.order.map((_, index) =>
    hidden(
      `${prefix}c${index + 1}`,
      responseOf(slot)[`c${index + 1}`],
      `choices choice${index + 1}`,
    ),
  );
  return `${diagram(slot.question, files)}<div class="draghomes">${drawn.join('')}</div>${copy}${inputs.join('')}`;
}

function ordering(slot, { prefix, shown }) {
  const { text, id, choices } = slot.question;
  const ids = orderOf(slot).map((item) => `ordering_item_${choices.indexOf(item)}`);
  const rows = orderOf(slot).map((item, place) => {
    const fraction = Number(choices[place] === item);
    const [verdict, mark] = shown?.correctness ? [classFor(fraction), icon(fraction)] : ['', ''];
    return `<li class="${verdict}" id="${ids[place]}"><div data-itemcontent>${mark}${item}</div><button>Up</button></li>`;
  });
  return `<div class="qtext">${text}<div class="ablock"><ul class="sortablelist">${rows.join('')}</ul></div>${hidden(`${prefix}response_${id}`, ids.join(), '')}</div>`;
}

export const partDrawers = {
  multianswer: cloze,
  ddwtos: words,
  ddimageortext: labels,
  ddmarker: markers,
  ordering,
};

/** The call that hands a picture's zones to its script. An earlier question's comes along. */
export function zoneScript(slot, frameId, isEnded) {
  const { type, zones, choices, showsMissed } = slot.question;
  if (!zones) return '';
  const data =
    type === 'ddimageortext'
      ? Object.fromEntries(
          zones.map(({ label, xy }, index) => [index + 1, { text: label, xy: xy.map(String) }]),
        )
      : (isEnded && showsMissed ? missedZones(slot) : []).map(({ shape, coords, right }) => ({
          shape,
          coords,
          markertext: choices[right].label,
        }));
  const call = (id, given) =>
    `require(['qtype_${type}/question'], function(amd) {amd.init("${id}", ${isEnded}, ${JSON.stringify(given)}); M.util.js_complete('qtype_${type}/question');});`;
  return `<script>${call(`${frameId}0`, [])}${call(frameId, data)}</script>`;
}
