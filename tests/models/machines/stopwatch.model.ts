import { done, failed, unreachable, type Model } from '../support/model';

export default {
  events: [
    { type: 'moment.passed', glance: { ms: 1000, current: 1, inView: [1, 2] } },
    { type: 'question.touched', question: 2 },
    { type: 'page.hidden' },
    { type: 'page.shown' },
    done('sendTimes', null),
    failed('sendTimes', unreachable),
  ],
  states: {
    '': ({ running }) => running.includes('watchVisibility'),
    'clock.running': ({ running }) => running.includes('watchQuestions'),
    'clock.paused': ({ running }) => !running.includes('watchQuestions'),
    'sync.waiting': ({ running }) => !running.includes('sendTimes'),
    'sync.sending': ({ running }) => running.includes('sendTimes'),
  },
} satisfies Model;
