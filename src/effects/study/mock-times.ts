import { queryOptions } from '@tanstack/react-query';
import { fromCallback, fromPromise } from 'xstate';
import { questionInSlot } from '#contract/mock-rules';
import { mockCalls } from '../../api/mocks';
import { questionAnchor } from '../../domain/paths';
import { withGlancesMoved, withTime } from '../../domain/study/mocks';
import { stopwatchMachine, type StopwatchEvent } from '../../machines/stopwatch.machine';
import { readMockTimes, removeMockTimes, writeMockTimes } from '../../storage/mock-times';
import { listen } from '../listen';
import { CARD, findCurrentCard, findInView } from '../scroll/in-view';
import { newWriteId } from '../submit';
import type { StudyTools } from './tools';

const TICK_MS = 1000;

const ANCHOR_PREFIX = questionAnchor(0).slice(0, -1);
const questionOn = ({ id }: Element) => questionInSlot(Number(id.slice(ANCHOR_PREFIX.length)));

async function sendTimes({ api, userId }: StudyTools, attemptId: string, signal: AbortSignal) {
  const times = readMockTimes({ userId, attemptId });
  if (times) await mockCalls(api).recordTimes(attemptId, times, signal);
}

export function provideStopwatch(tools: StudyTools, attemptId: string) {
  const owner = { userId: tools.userId, attemptId };
  function changeTimes(change: (times: number[]) => number[]): void {
    const { clock, times } = readMockTimes(owner) ?? { clock: newWriteId(), times: [] };
    writeMockTimes(owner, { clock, times: change(times) });
  }

  const watchVisibility = fromCallback(({ sendBack }) => {
    const report = () => sendBack({ type: document.hidden ? 'page.hidden' : 'page.shown' });
    report();
    document.addEventListener('visibilitychange', report);
    return () => document.removeEventListener('visibilitychange', report);
  });

  const watchQuestions = fromCallback(({ sendBack }) => {
    const report = (event: StopwatchEvent) => sendBack(event);
    // Ticks are counted, and no clock is read, so a phone that slept adds nothing.
    const timer = setInterval(() => {
      const card = findCurrentCard();
      if (!card) return;
      const inView = findInView(CARD).map(questionOn);
      report({ type: 'moment.passed', glance: { ms: TICK_MS, current: questionOn(card), inView } });
    }, TICK_MS);
    function reportTouch({ target }: Event) {
      const card = target instanceof Element && target.closest(CARD);
      if (card) report({ type: 'question.touched', question: questionOn(card) });
    }
    const stops = [listen('click', reportTouch), listen('input', reportTouch)];
    return () => {
      clearInterval(timer);
      stops.forEach((stop) => stop());
    };
  });

  return stopwatchMachine.provide({
    actors: {
      watchVisibility,
      watchQuestions,
      sendTimes: fromPromise<unknown>(({ signal }) => sendTimes(tools, attemptId, signal)),
    },
    actions: {
      storeGlance: (_, { current, ms }) => changeTimes((times) => withTime(times, current, ms)),
      moveGlances: (_, { glances, question }) =>
        changeTimes((times) => withGlancesMoved(times, glances, question)),
    },
  });
}

/** A finished mock's result, once this device has handed in the last of its times. */
export function mockResultQuery(tools: StudyTools, attemptId: string, grade: string) {
  return queryOptions({
    // Questions that were hidden are marked once they show, which changes the grade.
    queryKey: ['study', 'mock', attemptId, grade],
    async queryFn({ signal }) {
      await sendTimes(tools, attemptId, signal);
      removeMockTimes({ userId: tools.userId, attemptId });
      return mockCalls(tools.api).getResult(attemptId, signal);
    },
  });
}
