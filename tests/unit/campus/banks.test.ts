import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadQuestionFile } from '../../../server/platforms/campus/content/question-file';

const BANKS = resolve('../shared/banks');

describe.skipIf(!existsSync(BANKS))(
  "other people's files (skipped without ../shared/banks)",
  () => {
    test.each([
      [
        'moodle-examples.gift.txt',
        { multichoice: 16, multiselect: 2, truefalse: 5, shortanswer: 9, numerical: 8, match: 3 },
        0,
      ],
      [
        'moodle-questions.gift.txt',
        {
          multichoice: 1,
          multiselect: 1,
          truefalse: 3,
          shortanswer: 1,
          numerical: 1,
          match: 1,
          essay: 1,
        },
        0,
      ],
      ['moodle-windows-1252.gift.txt', { essay: 2, match: 1 }, 0],
      ['sbd-class.gift', { multichoice: 4 }, 0],
      ['business-week9.gift', { multichoice: 7 }, 2],
      ['moodle-questions.aiken.txt', { multichoice: 2 }, 0],
      ['moodle-mistakes.aiken.txt', { multichoice: 3 }, 3],
      ['moodle-multichoice.xml', { multichoice: 1 }, 0],
      ['moodle-shortanswer.xml', { shortanswer: 1 }, 0],
      // Two are calculated.
      ['amc2moodle-bank.xml', { multichoice: 5, numerical: 4, essay: 1, description: 1 }, 2],
      ['avohns-geometry.xml', { essay: 6 }, 0],
    ])('%s gives its known counts', (name, expected, problemCount) => {
      const { questions, problems } = loadQuestionFile(resolve(BANKS, name));
      const counts = {};
      for (const { body } of questions) counts[body.type] = (counts[body.type] ?? 0) + 1;
      expect(counts).toEqual(expected);
      expect(problems).toHaveLength(problemCount);
    });
  },
);
