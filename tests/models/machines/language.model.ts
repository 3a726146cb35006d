import {
  all,
  done,
  failed,
  passes,
  rests,
  runs,
  tagged,
  unreachable,
  type Model,
} from '../support/model';

const fetching = all(tagged('busy'), runs('switchTo'));

export default {
  starts: [{}, { guards: { startedInArabic: () => true } }],
  events: [{ type: 'toggled' }, done('switchTo'), failed('switchTo', unreachable)],
  states: {
    restoring: passes,
    'en.inUse': rests,
    'en.fetchingArabic': fetching,
    'ar.inUse': rests,
    'ar.fetchingEnglish': fetching,
  },
} satisfies Model;
