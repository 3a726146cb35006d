import { expect, test } from 'vitest';
import { and, not, setup, stateIn } from 'xstate';
import { drawChart } from '../../inspector/chart/draw';
import { layOut } from '../../inspector/chart/layout';
import { outline } from '../../inspector/chart/outline';

const kettle = setup({ guards: { isFull: () => true, isHot: () => true } }).createMachine({
  id: 'kettle',
  meta: { guards: { isFull: 'It has water.', isHot: 'It is <b>hot</b>.' } },
  initial: 'off',
  states: {
    off: {
      description: 'Cold.',
      on: {
        pressed: { guard: and(['isFull', not('isHot')]), target: 'on.heating.slowly' },
        shaken: { guard: stateIn('off') },
      },
    },
    on: {
      initial: 'heating',
      on: { reset: '.heating' },
      states: {
        heating: {
          initial: 'slowly',
          states: { slowly: { on: { boiled: { guard: 'isFull', target: '#kettle.off' } } } },
          on: { paused: 'resting' },
        },
        resting: {},
      },
    },
  },
});

const wordsOf = ({ lines }) => lines.map(({ text, guard = '' }) => `${text} ${guard}`.trim());
function read(detail) {
  const { states, arrows } = outline(kettle, detail);
  return Object.fromEntries([
    ...states.slice(1).map((shown) => [shown.state.path, wordsOf(shown)]),
    ...arrows.map((arrow) => [arrow.id, wordsOf(arrow)]),
  ]);
}

test('a state and a guard are described, and each part of a combined guard by its name', () => {
  expect(read()).toMatchObject({
    off: ['Cold.', 'shaken [in off]'],
    'on.heating.slowly>off': ['boiled', '[isFull]', 'It has water.'],
    'off>on.heating.slowly': [
      'pressed',
      '[isFull and not isHot]',
      'isFull: It has water.',
      'isHot: It is <b>hot</b>.',
    ],
  });
});

test('a folded state hides its insides, and keeps the ways in and out', () => {
  expect(read({ folded: ['on.heating', 'on'], isDescribed: false })).toEqual({
    off: ['shaken [in off]'],
    on: ['3 states inside', 'reset'],
    'off>on': ['pressed', '[isFull and not isHot]'],
    'on>off': ['boiled', 'from heating.slowly', '[isFull]'],
  });
});

test('a description is drawn as text', async () => {
  expect(drawChart(await layOut(kettle))).toContain('It is &#60;b&#62;hot');
});
