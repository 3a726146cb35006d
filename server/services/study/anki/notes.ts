import { GAP_ATTRIBUTE } from '#contract/constants';
import type { Choice, GradedQuestion } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { escapeHtml } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { AnkiNote } from '../../../store/study/anki-collection';

const GAP = new RegExp(`<span ${GAP_ATTRIBUTE}="[^"]*"></span>`, 'g');

const block = (html: string) => html && `<div dir="auto">${html}</div>`;
const items = (list: Choice[]) => list.map((one) => `<li>${one.displayLabel}</li>`).join('');

/** `owner` keeps apart the questions of two sites that number them alike. */
export function toNote(owner: string, held: StudyQuestion): AnkiNote {
  const { question, displayIntro, note, courseName, quizName } = held;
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

/** Choices are in the order of their ids, which hints at nothing and is the same in each export. */
function frontOf({ displayText, type, parts, choices }: GradedQuestion): string {
  return [
    block(displayText.replace(GAP, '[…]')),
    type === 'match' ? `<ol dir="auto">${items(parts)}</ol>` : '',
    choices.length > 0 ? `<ol class="choices" dir="auto">${items(choices)}</ol>` : '',
  ].join('');
}
