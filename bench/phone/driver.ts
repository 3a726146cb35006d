import type { Phone } from './phone';
import { SHORT_QUIZ_LENGTH, type Pages } from './journeys';

/** What the driver itself takes over the short quiz's taps: the same walk, on a page with no script. */
export async function timeDriver(phone: Phone, pages: Pages): Promise<number> {
  const cards = Array.from(
    { length: SHORT_QUIZ_LENGTH },
    (_, at) => `<div id="question-${at + 1}" style="height: 30rem"><label>Choice</label></div>`,
  );
  await phone.page.setContent(
    `<meta name="viewport" content="width=device-width"><main>${cards.join('')}` +
      '<button>Submit</button></main><div role="dialog"><button>Submit</button></div>',
  );
  await phone.throttle(true);
  const start = performance.now();
  await pages.answerAll(phone.page);
  return performance.now() - start;
}
