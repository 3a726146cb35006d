import { choiceLabel, choicesInOrder } from '#contract/choice-labels';
import { keepsOrder } from '#contract/choice-order';
import { GAP } from '#contract/constants';
import type { Point } from '#contract/kinds/zones';
import type { Choice, GradedQuestion, QuestionType } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { escapeHtml } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { AnkiNote } from '../../../store/study/anki-collection';
import { drawZones, pictureWith, pinsAt } from './pictures';

const MARKERS = {
  ABCD: 'upper-alpha',
  '123': 'decimal',
  iii: 'lower-roman',
  IIII: 'upper-roman',
  none: 'none',
};

const ORIGIN: Point = [0, 0];

const block = (html: string) => html && `<div dir="auto">${html}</div>`;
const items = (list: Choice[]) => list.map((one) => `<li>${one.displayLabel}</li>`).join('');

/** `owner` keeps apart the questions of two sites that number them alike. */
export function toNote(owner: string, studied: StudyQuestion): AnkiNote {
  const { question, displayIntro, note, courseName, quizName } = studied;
  const ownNote = note && `<i>${escapeHtml(note).replaceAll('\n', '<br>')}</i>`;
  return {
    guid: digest('anki', owner, question._id),
    deck: ['Rounds', courseName, quizName]
      .map((name) => name.replace(/:{2,}/g, ':').trim())
      .filter(Boolean)
      .join('::'),
    front: block(displayIntro) + (FRONTS[question.type] ?? frontOf)(question),
    back: [keyOf(question), question.displayGeneralFeedback, ownNote].map(block).join(''),
    sortText: question.text,
  };
}

const bullets = (list: Choice[]) => (list.length > 0 ? `<ul dir="auto">${items(list)}</ul>` : '');
const stemWithBank = (question: GradedQuestion, picture = '') =>
  block(numberGaps(question)) + picture + bullets(question.choices);

/** For the types whose choices have no labels. Gaps and places are numbered as their key is. */
const FRONTS: Partial<Record<QuestionType, (question: GradedQuestion) => string>> = {
  cloze: (question) => block(numberGaps(question)),
  quantity: stemWithBank,
  dragwords: stemWithBank,
  markers: (question) => stemWithBank(question, block(question.displayPicture ?? '')),
  dragimage(question) {
    const { parts, payload, displayPicture = '' } = question;
    const corners = parts.map(({ _id }) => payload?.dragimage?.places[_id] ?? ORIGIN);
    return stemWithBank(question, pictureWith(displayPicture, pinsAt(corners)));
  },
  ordering(question) {
    const { choices, key } = question;
    const isSolved = choices.every(({ _id }, place) => key?.ordered?.[place] === _id);
    const mixed = isSolved ? [...choices.slice(1), ...choices.slice(0, 1)] : choices;
    return stemWithBank({ ...question, choices: mixed });
  },
};

/** A gap that has choices of its own lists them. */
function numberGaps({ displayText, parts, choices }: GradedQuestion): string {
  return displayText.replace(GAP, (gap) => {
    const index = parts.findIndex(({ _id }) => gap.includes(`"${_id}"`));
    const { control, choices: ids } = parts[index] ?? {};
    const own = choices.filter(({ _id }) => control && ids?.includes(_id));
    const labels = own.map(({ displayLabel }) => displayLabel);
    const offered =
      control === 'checkboxes' ? labels.map((label) => `☐ ${label}`).join(' ') : labels.join(' / ');
    return `[${index + 1}: ${offered || '…'}]`;
  });
}

function keyOf(question: GradedQuestion): string {
  const { displayCorrectAnswer, displayKeySentence, displayPicture, choices } = question;
  const zones = question.key?.marked?.zones;
  if (zones && displayPicture) {
    const markers = zones.flatMap(({ choice }) => choices.find(({ _id }) => _id === choice) ?? []);
    return `${pictureWith(displayPicture, drawZones(zones))}<b><ol>${items(markers)}</ol></b>`;
  }
  const words = displayCorrectAnswer || displayKeySentence;
  return words && `<b>${words}</b>`;
}

function frontOf(question: GradedQuestion): string {
  const { displayText, parts, choices } = question;
  return [
    block(displayText.replace(GAP, '[…]')),
    parts.some(({ displayLabel }) => displayLabel) ? `<ol dir="auto">${items(parts)}</ol>` : '',
    choices.length > 0 ? choicesOf(question) : '',
  ].join('');
}

/** The order of their ids hints at nothing and is the same in each export. */
function choicesOf(question: GradedQuestion): string {
  const choices = keepsOrder(question) ? choicesInOrder(question) : question.choices;
  const { choiceNumbering = 'abc' } = question;
  // Styled in the note itself, since a change to its type would stop Anki from updating it.
  if (choiceNumbering === 'abjad') {
    const marked = choices.map(
      ({ displayLabel }, index) =>
        `<li style="list-style-type: '${choiceLabel(index, 'abjad')}. '">${displayLabel}</li>`,
    );
    return `<ol class="choices" dir="auto">${marked.join('')}</ol>`;
  }
  const style =
    choiceNumbering === 'abc' ? '' : ` style="list-style-type: ${MARKERS[choiceNumbering]}"`;
  return `<ol class="choices" dir="auto"${style}>${items(choices)}</ol>`;
}
