import { MAX_QUESTION_FILE_BYTES } from '../../limits';
import { ContentError, quoted } from '../../problems';
import type { QuestionDraft } from '../../questions/question';
import { buildMultichoice } from '../../questions/types/multichoice';
import type { QuestionFormat } from '../format';
import { toHtml } from '../markup';
import { readEach, requireSoundText } from '../read-each';
import { readChoices, readKey } from './choices';
import { textOf } from './lines';
import { NUMBERED } from './loose-labels';
import { holdsKeyedChoices } from './recognise';
import { splitQuestions, type AikenText } from './split-questions';

export const aiken = {
  extension: /\.aiken\b/i,
  maxBytes: MAX_QUESTION_FILE_BYTES,
  recognises: holdsKeyedChoices,
  read: (file) => readEach(splitQuestions(file), readQuestion),
} satisfies QuestionFormat;

function readQuestion({ line, lines, answer, feedback = '', fault }: AikenText): QuestionDraft {
  if (fault) throw new ContentError(fault);
  const [first] = lines;
  if (!first) throw new ContentError('This ANSWER line has no question before it.');
  requireSoundText(textOf(lines) + feedback);

  // The last A starts the choices, so a stem may open with "A. fumigatus".
  const start = lines.findLastIndex(({ label }) => label?.place === 0);
  if (start === 0) throw new ContentError(`${quoted(first.text)} has no question before it.`);
  if (start < 0) {
    throw new ContentError(`${quoted(first.text)} has no choices. Start the first with "A.".`);
  }
  if (!answer) throw new ContentError('It has no ANSWER line after its choices.');
  const stem = lines.slice(0, start);
  if (line > 1 && !first.isAfterBlank && stem.some(({ isAfterBlank }) => isAfterBlank)) {
    throw new ContentError(
      `${quoted(first.text)} may belong to the question above. Put "Explanation:" or a blank line before it.`,
    );
  }

  const choices = readChoices(lines.slice(start));
  const style = lines[start]?.label?.style ?? '';
  const key = readKey(answer, choices, style === NUMBERED);
  return {
    // Capitals are the format's own way, and say nothing of how the author wants them shown.
    ...(style === NUMBERED && { choiceNumbering: '123' }),
    ...(style.includes('ا') && { choiceNumbering: 'abjad' }),
    title: '',
    stemHtml: toHtml(textOf(stem), 'plain'),
    generalFeedbackHtml: toHtml(feedback, 'plain'),
    body: buildMultichoice(
      choices.map((choice, place) => ({
        html: toHtml(choice, 'plain'),
        credit: place === key ? 1 : 0,
        feedbackHtml: '',
      })),
    ),
  };
}
