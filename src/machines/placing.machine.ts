import { assign, emit, setup } from 'xstate';
import { fits, isSameItem, NOTHING_SELECTED } from '../domain/placing';
import type { Move, PlacingEvent, Selection } from '../domain/placing';

const itemIn = (event: PlacingEvent) => ('item' in event ? event.item : null) ?? null;
const placeIn = (event: PlacingEvent) => ('place' in event ? event.place : null);

export const placingMachine = setup({
  types: {
    context: {} as Selection,
    events: {} as PlacingEvent,
    emitted: {} as { type: 'moved'; move: Move | null },
  },
  guards: {
    isFilled: ({ event }) => itemIn(event) !== null,
    isSameItem: ({ context, event }) => isSameItem(context.item, itemIn(event)),
    isSamePlace: ({ context, event }) => context.place === placeIn(event),
    takesHeldItem: ({ context, event }) => fits(context.item, placeIn(event)),
    fitsChosenPlace: ({ context, event }) => fits(itemIn(event), context.place),
    isOffEveryPlace: ({ context, event }) =>
      context.item?.from !== undefined && placeIn(event) === null,
    wasPlaced: ({ context }) => context.item?.from !== undefined,
  },
  actions: {
    select: assign(({ event }) => ({ item: itemIn(event), place: placeIn(event) })),
    deselect: assign(NOTHING_SELECTED),
    moveHeldItem: emit(({ context: { item }, event }) => ({
      type: 'moved' as const,
      move: item && { item, place: placeIn(event) },
    })),
    fillChosenPlace: emit(({ context: { place }, event }) => {
      const item = itemIn(event);
      return { type: 'moved' as const, move: item && { item, place } };
    }),
  },
}).createMachine({
  id: 'placing',
  description: "Moves one question's words, labels, markers or items, by taps, keys or a drag.",
  meta: {
    guards: {
      isFilled: 'The place holds an item.',
      isSameItem: 'It is the item that is already picked up.',
      isSamePlace: 'It is the place that is already chosen.',
      takesHeldItem: 'The place takes the item that is picked up.',
      fitsChosenPlace: 'A place is chosen, and it takes this item.',
      isOffEveryPlace: 'The item came from a place, and is let go outside all of them.',
      wasPlaced: 'The item came from a place, not from the tray.',
    },
  },
  context: NOTHING_SELECTED,
  initial: 'idle',
  on: {
    'item.tapped': { target: '.holding', actions: 'select' },
    'place.tapped': [
      { guard: 'isFilled', target: '.holding', actions: 'select' },
      { target: '.aiming', actions: 'select' },
    ],
    'drag.started': { target: '.dragging', actions: 'select' },
    cancelled: '.idle',
  },
  states: {
    idle: { description: 'Nothing is picked up.', entry: 'deselect' },
    holding: {
      description: 'An item is picked up, and waits for its place.',
      on: {
        'item.tapped': [
          { guard: 'isSameItem', target: 'idle' },
          { guard: 'fitsChosenPlace', target: 'idle', actions: 'fillChosenPlace' },
        ],
        'place.tapped': [
          { guard: 'isSamePlace', target: 'idle' },
          { guard: 'takesHeldItem', target: 'idle', actions: 'moveHeldItem' },
        ],
        'remove.pressed': { guard: 'wasPlaced', target: 'idle', actions: 'moveHeldItem' },
      },
    },
    aiming: {
      description: 'An empty place is chosen, and waits for its item.',
      on: {
        'item.tapped': { guard: 'fitsChosenPlace', target: 'idle', actions: 'fillChosenPlace' },
        'place.tapped': { guard: 'isSamePlace', target: 'idle' },
      },
    },
    dragging: {
      description: 'An item follows the mouse or finger.',
      on: {
        dropped: [
          { guard: 'takesHeldItem', target: 'idle', actions: 'moveHeldItem' },
          { guard: 'isOffEveryPlace', target: 'idle', actions: 'moveHeldItem' },
          { target: 'idle' },
        ],
      },
    },
  },
});
