import { all, rests, type Model } from '../support/model';

const word = { choice: 'mitral', fits: ['in', 'out'] };
const placed = { ...word, from: 'in' };
const holds = ({ context }) => context.item !== null;

export default {
  events: [
    { type: 'item.tapped', item: word },
    { type: 'item.tapped', item: { choice: 'left', fits: ['side'] } },
    { type: 'place.tapped', place: 'in', item: placed },
    { type: 'place.tapped', place: 'out' },
    { type: 'drag.started', item: word },
    { type: 'drag.started', item: placed },
    { type: 'dropped', place: 'out' },
    { type: 'dropped', place: null },
    { type: 'remove.pressed' },
    { type: 'cancelled' },
  ],
  distinguish: (context) => context,
  states: {
    idle: all(rests, ({ context }) => context.item === null && context.place === null),
    holding: all(rests, holds),
    aiming: all(rests, ({ context }) => context.item === null && context.place !== null),
    dragging: all(rests, holds),
  },
} satisfies Model;
