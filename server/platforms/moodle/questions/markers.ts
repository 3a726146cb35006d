import { z } from 'zod';
import { answerHtml } from '#contract/answers';
import type { Marked } from '#contract/kinds/marked';
import { middleOf, rectangle, type Point, type Shape } from '#contract/kinds/zones';
import type { Choice } from '#contract/questions';
import { cleanHtml, contentOf } from '../site/html';
import { essenceOf, withContentIds } from './content';
import { valueOf } from './controls';
import { numberIn, pictureOf } from './draggables';
import type { DrawnQuestion, Key, MoodleQuestionType } from './question-type';
import { scriptData } from './script-data';

const missedZones = z.array(
  z.object({ shape: z.string(), coords: z.string(), markertext: z.string() }),
);

export const markers: MoodleQuestionType<'markers'> = {
  read(question) {
    const { type, body } = question;
    if (type !== 'ddmarker') return null;
    const pictureHtml = pictureOf(body.querySelector('img.dropbackground'));
    if (!pictureHtml) return null;
    const items = withContentIds(
      body.querySelectorAll('.draghomes .marker').map((marker) => ({
        number: numberIn(marker, 'choice'),
        uses: Number(numberIn(marker, 'dragno')),
        displayLabel: contentOf(marker.querySelector('.markertext')),
      })),
    );
    const marked: Marked = {};
    for (const { _id, number } of items) {
      const input = body.querySelector(`input.choices.choice${number}`);
      const points = pointsIn(input ? valueOf(input) : '');
      if (points.length > 0) marked[_id] = points;
    }
    const choices = items.map(({ _id, displayLabel, uses }) => ({
      _id,
      displayLabel,
      ...(uses > 0 && { uses }),
    }));
    return {
      pictureHtml,
      choices,
      answer: { marked },
      fieldMap: Object.fromEntries(items.map(({ _id, number }) => [_id, `c${number}`])),
      key: keyOf(question, choices, marked),
    };
  },

  write: ({ marked }, names) =>
    Object.fromEntries(
      Object.entries(names).map(([id, name]) => [name, (marked[id] ?? []).join(';')]),
    ),
};

/** From `x,y;x,y`. Moodle's own page may store fractions, and rounds them when it marks. */
function pointsIn(text: string): Point[] {
  return text.split(';').flatMap((pair): Point[] => {
    const [x = NaN, y = NaN] = pair.split(',').map((one) => Math.round(Number.parseFloat(one)));
    return Number.isFinite(x + y) ? [[x, y]] : [];
  });
}

function shapeOf(name: string, coords: string): Shape | null {
  const points = pointsIn(coords);
  const [first, size] = points;
  if (!first) return null;
  if (name === 'circle') return { centre: first, radius: Number(coords.split(';')[1]) || 0 };
  if (name === 'polygon') return { corners: points };
  return name === 'rectangle' && size ? rectangle(first, size) : null;
}

/** Where the author allows it, Moodle draws the zones that a finished answer missed. */
function keyOf(question: DrawnQuestion, choices: Choice[], marked: Marked): Key {
  const missed = scriptData(question, missedZones) ?? [];
  const zones = missed.flatMap(({ shape: name, coords, markertext }) => {
    const words = essenceOf(cleanHtml(markertext, question.siteUrl));
    const [only, twin] = choices.filter(({ displayLabel }) => essenceOf(displayLabel) === words);
    const shape = shapeOf(name, coords);
    return only && !twin && shape ? [{ choice: only._id, shape }] : [];
  });
  if (zones.length === 0) return {};

  const missedAll =
    Object.keys(marked).length === 0 ||
    (question.state === 'incorrect' && !question.isMarkedByHand);
  const centres: Marked = {};
  for (const { choice, shape } of zones) (centres[choice] ??= []).push(middleOf(shape));
  return {
    key: { marked: { zones, isWhole: missedAll && zones.length === missed.length } },
    correctAnswerHtml: answerHtml({ choices, parts: [] }, { marked: centres }),
  };
}
