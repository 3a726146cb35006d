import { done, failed, runs, unreachable, type Model } from '../support/model';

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
    'clock.running': runs('watchQuestions'),
    'clock.paused': runs('watchVisibility'),
    'sync.waiting': runs('watchVisibility'),
    'sync.sending': runs('sendTimes'),
  },
} satisfies Model;
