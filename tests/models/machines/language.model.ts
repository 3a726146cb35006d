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
  transitions: {
    'restoring: always [startedInArabic]': 'ar.inUse',
    'restoring: always [else]': 'en.inUse',
    'en.inUse: toggled': 'en.fetchingArabic',
    'en.fetchingArabic: switchTo done': 'ar.inUse / store',
    'en.fetchingArabic: switchTo failed': 'en.inUse / notifyFailure',
    'ar.inUse: toggled': 'ar.fetchingEnglish',
    'ar.fetchingEnglish: switchTo done': 'en.inUse / store',
    'ar.fetchingEnglish: switchTo failed': 'ar.inUse / notifyFailure',
  },
} satisfies Model;
