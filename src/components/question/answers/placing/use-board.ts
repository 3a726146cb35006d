import { use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { MouseEvent, PointerEvent } from 'react';
import type { Point } from '#contract/kinds/zones';
import { NOTHING_SELECTED } from '../../../../domain/placing';
import type { Item, Move, Place, PlacingEvent, StartPlacing } from '../../../../domain/placing';
import { answerWords } from '../../../../messages/answers';
import { followDrag, type Drag } from './follow-drag';
import { PlacingContext } from './placing-context';

interface BoardOptions {
  locked: boolean;
  /** Stands for the answer. When it changes, whatever was picked up from the old one is put down. */
  version: string;
  nameOf: (choice: string) => string;
  /** Changes the answer, and says in words what happened. */
  move: (move: Move) => string;
  /** The place under a point of the window. */
  placeAt?: (at: Point, root: HTMLElement) => Place | null;
}

export type Board = ReturnType<typeof useBoard>;

/** A click that a key or a screen reader made has no count. */
export const isByKey = (click: MouseEvent) => click.detail === 0;

function markedPlaceAt([x, y]: Point, root: HTMLElement): Place | null {
  const place = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-place]');
  return (place && root.contains(place) ? place.dataset.place : null) ?? null;
}

/** What every question with things to move shares: the selection, drags, focus and announcements. */
export function useBoard(options: BoardOptions) {
  const { locked, version, nameOf, placeAt = markedPlaceAt } = options;
  const start = use(PlacingContext);
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const [selection, setSelection] = useState(NOTHING_SELECTED);
  const [dragged, setDragged] = useState<{ at: Point; over: Place | null } | null>(null);
  const [news, announce] = useState('');
  const placing = useRef<ReturnType<StartPlacing>>(null);
  const drag = useRef<Drag>(null);
  const latest = useRef(options);
  const wanted = useRef<string[]>([]);

  useLayoutEffect(() => {
    latest.current = options;
    const next = wanted.current.map((selector) => root?.querySelector<HTMLElement>(selector));
    next.find(Boolean)?.focus();
    wanted.current = [];
  });

  useEffect(() => {
    // Only a listener that was there before the finger came down can stop the page scrolling.
    const holdStill = (event: TouchEvent) => {
      if (event.cancelable && drag.current?.holdsTouch()) event.preventDefault();
    };
    root?.addEventListener('touchmove', holdStill, { passive: false });
    return () => root?.removeEventListener('touchmove', holdStill);
  }, [root]);

  useEffect(
    () => () => {
      drag.current?.cancel();
      placing.current?.send({ type: 'cancelled' });
    },
    [locked, version],
  );

  useEffect(
    () => () => {
      placing.current?.stop();
      placing.current = null;
    },
    [],
  );

  function send(event: PlacingEvent) {
    if (locked) return;
    placing.current ??= start({
      onSelect(next) {
        setSelection(next);
        if (next.item) announce(answerWords().pickedUp(nameOf(next.item.choice)));
        else if (next.place !== null) announce(answerWords().aimed);
      },
      onMove: (move) => announce(latest.current.move(move)),
    });
    placing.current.send(event);
  }

  /** `offset` leads from the pointer to the point that is being aimed. */
  function grab(press: PointerEvent, item: Item, offset: Point = [0, 0]) {
    if (locked || !root || press.button !== 0 || !press.isPrimary) return;
    const aim = ([x, y]: Point): Point => [x + offset[0], y + offset[1]];
    drag.current?.cancel();
    drag.current = followDrag(press, {
      onStart: () => send({ type: 'drag.started', item }),
      onMove: (at) => setDragged({ at: aim(at), over: placeAt(aim(at), root) }),
      onEnd(at) {
        setDragged(null);
        send(at ? { type: 'dropped', place: placeAt(aim(at), root) } : { type: 'cancelled' });
      },
    });
  }

  return {
    ...selection,
    root,
    setRoot,
    locked,
    dragged,
    news,
    announce,
    send,
    grab,
    /** Moves something at once, as an arrow does. */
    move: (move: Move) => announce(options.move(move)),
    /** Once the next change is drawn, focuses the first of these that is there. */
    focusNext: (...selectors: string[]) => void (wanted.current = selectors),
  };
}

export const withData = (name: string, value: string) => `[data-${name}=${JSON.stringify(value)}]`;
