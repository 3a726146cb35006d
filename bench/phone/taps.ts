import { setTimeout as sleep } from 'node:timers/promises';
import type { Phone } from './phone';

const TAPS = 9;
const BETWEEN_TAPS_MS = 1200;
const AFTER_AIMING_MS = 400;

/** From the finger lifting to the end of the frame that shows the choice picked. */
const TIME_NEXT_TAP = `
  window.tapToPaint = new Promise((resolve) => {
    addEventListener('pointerup', ({ timeStamp, target }) => {
      const row = target.closest('label');
      requestAnimationFrame(function look() {
        const end = () => resolve(performance.now() - timeStamp);
        if (target.checked || row?.dataset.picked === 'true') scheduler.postTask(end, { priority: 'user-blocking' });
        else requestAnimationFrame(look);
      });
    }, { once: true, capture: true });
  });
  undefined;
`;

/** Taps choices spread over an attempt that is open in the phone, once every card has been drawn. */
export async function timeTaps(phone: Phone, questions: number): Promise<number[]> {
  await phone.page.locator(`#question-${questions}`).waitFor({ state: 'attached' });
  return timeEach(phone, (turn) => `#question-${Math.ceil((turn * questions) / TAPS)} label`);
}

/** The same on the one question that Moodle's page shows. */
export function timeMoodleTaps(phone: Phone): Promise<number[]> {
  return timeEach(phone, (turn) => `.que .answer [type=radio] >> nth=${turn % 2}`);
}

async function timeEach(phone: Phone, choiceAt: (turn: number) => string): Promise<number[]> {
  const { page } = phone;
  await phone.throttle(true);

  const times: number[] = [];
  for (let turn = 1; turn <= TAPS; turn++) {
    const row = choiceAt(turn);
    // Far-off cards move as they get their true height, so the first aim only brings it near.
    await phone.aimAt(row);
    await sleep(BETWEEN_TAPS_MS);
    const tap = await phone.aimAt(row);
    await page.evaluate(TIME_NEXT_TAP);
    // Aiming runs Playwright's own scripts in the page, and a trial touch.
    await sleep(AFTER_AIMING_MS);
    await tap();
    times.push(await page.evaluate<number>('tapToPaint'));
  }
  return times;
}
