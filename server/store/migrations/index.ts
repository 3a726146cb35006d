import type { Migration } from 'kysely';
import * as core from './001-core';
import * as campus from './002-campus';
import * as reactions from './003-reactions';
import * as telegram from './004-telegram';
import * as explanations from './005-explanations';
import * as moodle from './006-moodle';
import * as study from './007-study';
import * as rates from './008-rates';
import * as behaviours from './009-behaviours';
import * as week from './010-week';
import * as uploads from './011-uploads';
import * as reminders from './012-reminders';
import * as plans from './013-plans';
import * as grading from './014-grading';
import * as garbledExplanations from './015-garbled-explanations';
import * as mocks from './016-mocks';
import * as administration from './017-administration';
import * as annotations from './018-annotations';
import * as devices from './019-devices';
import * as storedOnce from './020-stored-once';

/** Run in order of name. A released migration never changes: add another. */
export const migrations: Record<string, Migration> = {
  '001-core': core,
  '002-campus': campus,
  '003-reactions': reactions,
  '004-telegram': telegram,
  '005-explanations': explanations,
  '006-moodle': moodle,
  '007-study': study,
  '008-rates': rates,
  '009-behaviours': behaviours,
  '010-week': week,
  '011-uploads': uploads,
  '012-reminders': reminders,
  '013-plans': plans,
  '014-grading': grading,
  '015-garbled-explanations': garbledExplanations,
  '016-mocks': mocks,
  '017-administration': administration,
  '018-annotations': annotations,
  '019-devices': devices,
  '020-stored-once': storedOnce,
};
