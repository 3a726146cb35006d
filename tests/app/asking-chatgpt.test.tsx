import { expect, test } from 'vitest';
import { streamed } from '../../src/stories/stage/replies';
import { aQuestion, aReview } from '../support/app/builders';
import { pass } from '../support/app/clock';
import { callsTo, on, refusal } from '../support/app/network';
import { find, openAttempt, press, question, see, seeNo } from '../support/app/student';
import '../../src/components/rich-text/markdown';

const FAILED = 'Could not get explanation from chatGPT, an error occurred: ';
const encode = (event) => new TextEncoder().encode(`data: ${JSON.stringify(event)}\n\n`);

/** Asks, and hands over the server's end of the stream. */
async function ask(button = 'Ask ChatGPT', fields = {}) {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  on('getExplanation', () => new Response(readable));
  await openAttempt(aReview([aQuestion({ correctChoice: 'axillary', ...fields })]));
  await press(button);
  await see('Thinking...');
  return {
    writer,
    say: (text) => writer.write(encode({ type: 'text', text })),
    async end(event = { type: 'done' }) {
      await writer.write(encode(event));
      await writer.close();
    },
  };
}

test('the explanation appears as it is written, as markdown, labelled as AI', async () => {
  const { say, end } = await ask();
  await say('It winds round the **surgical neck**');
  expect((await see('surgical neck')).tagName).toBe('STRONG');
  await say(' of the humerus.');
  await end();
  await see(/of the humerus\./);
  await see('Written by AI, which can be wrong. Check it against your course material.');

  await seeNo('Why was mine wrong?');
  await press('Ask ChatGPT');
  await pass(0);
  expect(callsTo('getExplanation')).toHaveLength(1);
  const [{ line, headers }] = callsTo('getExplanation');
  expect(line).toBe('GET /api/ask/explanation/question1?attempt=attempt1&language=en');
  expect(headers.get('accept')).toBe('text/event-stream');
});

test('she asks why hers was wrong, sees a table, is told of a hang, and stops it', async () => {
  const { say, writer } = await ask('Why was mine wrong?', {
    chosen: 'radial',
    verdict: 'incorrect',
  });
  expect(decodeURIComponent(callsTo('getExplanation')[0].line)).toContain(
    'answer={"chosen":"radial"}',
  );
  await say('| Nerve | Cases |\n| - | - |\n| Radial | ~5% to ~10% |\n');
  await find('cell', '~5% to ~10%');
  await writer.write(new TextEncoder().encode(': waiting\n\n'));
  await pass(15_000);
  await see(/taking longer than usual/);

  await press('Stop');
  await see('You stopped this before it was finished.');
  await find('cell', 'Radial');

  on('getExplanation', () => streamed({ type: 'text', text: 'The key.' }, { type: 'done' }));
  await press('Ask ChatGPT');
  await see('The key.');
  await seeNo('Cases');
});

test('Arabic survives being cut in the middle of a letter', async () => {
  const { writer, end } = await ask();
  for (const byte of encode({ type: 'text', text: 'العصب الإبطي' })) {
    await writer.write(Uint8Array.of(byte));
  }
  await end();
  await see('العصب الإبطي');
});

test('raw HTML stays text, and no picture or script link gets through', async () => {
  const { say, end } = await ask();
  await say(
    '<img src=x onerror=steal()> and\n\n![a plexus](https://spy.example/p.png) [more](javascript:steal())',
  );
  await end();
  await see('more');
  await see(/<img src=x onerror=steal\(\)>/);
  expect((await question(1)).querySelector('img, [href^=javascript]')).toBeNull();
});

test.each([
  [
    'fails',
    ({ end }) =>
      end({ type: 'error', error: { code: 'explainer_failed', userMessage: 'It broke.' } }),
    'It broke.',
  ],
  [
    'is cut off',
    ({ writer }) => writer.close(),
    'Could not reach the server, check your internet connection.',
  ],
])('if the stream %s, the half explanation goes and the reason stays', async (_, stop, reason) => {
  const stream = await ask();
  await stream.say('Half a thought');
  await see('Half a thought');
  await stop(stream);
  await see(FAILED + reason);
  await seeNo('Half a thought');
  await pass(60_000);
  expect(await question(1)).toHaveTextContent(reason);
});

test('with no explainer set she is told why, and may ask again', async () => {
  on('getExplanation', () => refusal('explainer_off', 'No AI service is set up.'));
  await openAttempt(aReview([aQuestion({ correctChoice: 'axillary' })]));
  await press('Ask ChatGPT');
  await see(`${FAILED}No AI service is set up.`);
  expect(await find('button', 'Ask ChatGPT')).toHaveAttribute('aria-disabled', 'false');
  await press('Try again');
  await pass(0);
  expect(callsTo('getExplanation')).toHaveLength(2);
});
