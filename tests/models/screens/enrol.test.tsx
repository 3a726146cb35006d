import { screen } from '@testing-library/react';
import { expect } from 'vitest';
import { enrolMachine } from '../../../src/machines/enrol.machine';
import { eventually } from '../../support/app/clock';
import { refusal } from '../../support/app/network';
import { openApp } from '../../support/app/open-app';
import { site } from '../../support/app/site';
import {
  dialogCloses,
  field,
  fill,
  find,
  isAt,
  isTold,
  press,
  see,
} from '../../support/app/student';
import { done, failed, refused } from '../support/model';
import { gate, testScreen } from '../support/screen';

const KEY = /^Enrolment key/;

async function dialogIsBusy(isBusy) {
  const confirm = await find('button', /Enrol me/, await find('dialog', 'Not enrolled'));
  await eventually(() => expect(confirm).toHaveAttribute('aria-busy', String(isBusy)));
}

testScreen(enrolMachine, {
  async open() {
    site.courses[0].enrolled = false;
    const answer = { sections: gate('listSections'), enrol: gate('enrol') };
    await openApp('/courses/anatomy');
    return answer;
  },
  events: [
    {
      type: 'sections.failed',
      failure: refused('not_enrolled'),
      within: 'closed',
      act: (answer) => answer.sections(),
    },
    {
      type: 'sections.failed',
      failure: refused('internal_error'),
      act: (answer) => answer.sections(() => refusal('internal_error', 'The database is busy.')),
      shows: () => isTold('The database is busy.'),
    },
    {
      type: 'confirmed',
      async act() {
        if (screen.queryByLabelText(KEY)) await fill(KEY, 'bones');
        await press('Enrol me');
      },
    },
    { type: 'cancelled', act: () => press('Cancel') },
    {
      ...done('enrol'),
      act: (answer) => answer.enrol(),
      shows: () => isTold("You're now enrolled in Anatomy"),
    },
    {
      ...failed('enrol', refused('enrolment_key_needed')),
      act: (answer) => answer.enrol(() => refusal('enrolment_key_needed')),
      shows: () => field(KEY),
    },
    {
      ...failed('enrol', refused('enrolment_closed')),
      act: (answer) => answer.enrol(() => refusal('enrolment_closed', 'Enrolment has closed.')),
      shows: () => isTold('Enrolment has closed.'),
    },
  ],
  // A guest is not shut out. enrolling.test.tsx walks these.
  offScreen: ['closed: guest.asked', 'asking: cancelled [isGuest]'],
  distinguish: ({ keyFailure }) => keyFailure?.code,
  states: {
    closed: () => see('Bones and nerves').then(dialogCloses),
    asking: () => dialogIsBusy(false),
    enrolling: () => dialogIsBusy(true),
    enrolled: dialogCloses,
    cancelled: () => isAt('/categories/term1'),
  },
});
