import { choiceLabel, choicesInOrder } from '#contract/choice-labels';
import { keepsOrder } from '#contract/choice-order';
import { GAP } from '#contract/constants';
import type { Choice, GradedQuestion } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { escapeHtml } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { AnkiNote } from '../../../store/study/anki-collection';

const MARKERS = {
  ABCD: 'upper-alpha',
  '123': 'decimal',
  iii: 'lower-roman',
  IIII: 'upper-roman',
  none: 'none',
};

const block = (html: string) => html && `<div dir="auto">${html}</div>`;
const items = (list: Choice[]) => list.map((one) => `<li>${one.displayLabel}</li>`).join('');

/** `owner` keeps apart the questions of two sites that number them alike. */
export function toNote(owner: string, studied: StudyQuestion): AnkiNote {
  const { question, displayIntro, note, courseName, quizName } = studied;
  const key = question.displayCorrectAnswer || question.displayKeySentence;
  const ownNote = note && `<i>${escapeHtml(note).replaceAll('\n', '<br>')}</i>`;
  return {
    guid: digest('anki', owner, question._id),
    deck: ['Rounds', courseName, quizName]
      .map((name) => name.replace(/:{2,}/g, ':').trim())
      .filter(Boolean)
      .join('::'),
    front: block(displayIntro) + frontOf(question),
    back: [key && `<b>${key}</b>`, question.displayGeneralFeedback, ownNote].map(block).join(''),
    sortText: question.text,
  };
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
