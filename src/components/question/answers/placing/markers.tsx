import { useId, type KeyboardEvent, type MouseEvent, type PointerEvent } from 'react';
import { valueIn } from '#contract/answers';
import { choicesInOrder } from '#contract/choice-labels';
import type { Point } from '#contract/kinds/zones';
import { letterOf, markersOf, type Marker } from '../../../../domain/markers';
import { markParts } from '../../../../domain/part-marks';
import { clamp } from '../../../../domain/pins';
import { isSameItem, moveMarker } from '../../../../domain/placing';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import type { AnswerProps } from '../answer-props';
import { BoardFrame, Hint, nameOfChoice } from './board';
import { MarkerList } from './marker-list';
import { MarkerPins, spotName } from './marker-pins';
import { isRemoveKey } from './places';
import { pictureIn, Stage, type View } from './stage';
import { TrayItem } from './tray-item';
import { isByKey, useBoard, withData, type Board } from './use-board';

const classes = slotsOf('board');
/** In pixels of the screen, so that zooming in makes it finer. */
const NUDGE = 10;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Markers, which go anywhere on a picture. */
export function MarkersAnswer({ question, answer, locked, onChange }: AnswerProps) {
  const keysId = useId();
  const words = answerWords();
  const marked = valueIn('marked', answer);
  const markers = markersOf(question, answer);
  const nameOf = (choice: string) => nameOfChoice(question, choice);
  const board: Board = useBoard({
    locked,
    version: JSON.stringify(marked),
    nameOf,
    placeAt: (at, root) => pictureIn(root)?.spotAt(at) ?? null,
    move({ item, place }) {
      const spot = Array.isArray(place) ? place : null;
      onChange({ marked: moveMarker(marked, item, spot) });
      const size = pictureIn(board.root)?.size;
      const name = nameOf(item.choice);
      return spot && size ? words.put(name, spotName(spot, size)) : words.removed(name);
    },
  });
  const held = board.item;

  /** A keyboard puts it in the middle, to be moved from there. */
  function put(click: MouseEvent) {
    const picture = pictureIn(board.root);
    const place = picture?.spotAt(isByKey(click) ? picture.middle : [click.clientX, click.clientY]);
    if (!held || !place) return;
    const index = held.from ?? marked[held.choice]?.length ?? 0;
    board.focusNext(withData('marker', `${held.choice} ${index}`));
    board.send({ type: 'place.tapped', place });
  }

  function onKey(event: KeyboardEvent, { spot, ...item }: Marker, { size, scale }: View) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      event.preventDefault();
      const step = event.shiftKey ? 1 : Math.max(2, Math.round(NUDGE / scale));
      const along = (axis: 0 | 1) => clamp(spot[axis] + arrow[axis] * step, 0, size[axis] - 1);
      board.move({ item, place: [along(0), along(1)] });
      board.focusNext(withData('marker', `${item.choice} ${item.from}`));
    } else if (isRemoveKey(event)) {
      board.focusNext(withData('item', item.choice));
      board.move({ item, place: null });
    }
  }

  function pinProps(marker: Marker, toSpot: Point, view: View) {
    const item = { choice: marker.choice, from: marker.from };
    const isHeld = isSameItem(held, item);
    return {
      'data-marker': `${item.choice} ${item.from}`,
      'data-held': isHeld,
      // Another marker may belong right beside this one.
      'data-passive': held !== null && !isHeld,
      'aria-pressed': isHeld,
      'aria-describedby': keysId,
      onClick: () => board.send({ type: 'item.tapped', item }),
      onKeyDown: (event: KeyboardEvent) => onKey(event, marker, view),
      onPointerDown(press: PointerEvent) {
        const { x, y, width, height } = press.currentTarget.getBoundingClientRect();
        const offset: Point = [
          x + width / 2 + toSpot[0] - press.clientX,
          y + height / 2 + toSpot[1] - press.clientY,
        ];
        board.grab(press, item, offset);
      },
    };
  }

  function hint() {
    if (!held) return words.hints.markers;
    return held.from === undefined ? words.hints.marking : words.hints.nudging;
  }

  return (
    <BoardFrame board={board} question={question} isPointing>
      <Stage html={question.displayPicture}>
        {(view) => (
          <>
            {held && (
              <Button
                unstyled
                className={slotsOf('stage').surface}
                data-surface
                aria-label={words.putOnPicture(nameOf(held.choice))}
                onClick={put}
              />
            )}
            <MarkerPins
              {...view}
              question={question}
              markers={markers}
              propsOf={(marker, toSpot) =>
                locked ? { disabled: true } : pinProps(marker, toSpot, view)
              }
            />
          </>
        )}
      </Stage>
      {locked ? (
        <MarkerList question={question} markers={markers} marks={markParts(question, answer)} />
      ) : (
        <div className={classes.tray} role="group" aria-label={words.items}>
          <Hint board={board}>{hint()}</Hint>
          <ul>
            {choicesInOrder(question).map(({ _id, uses = Infinity }) => (
              <TrayItem
                key={_id}
                board={board}
                question={question}
                item={{ choice: _id }}
                left={uses - (marked[_id]?.length ?? 0)}
                letter={letterOf(question, _id)}
                focusNext={['[data-surface]']}
              />
            ))}
          </ul>
          <p id={keysId} hidden>
            {words.markerKeys}
          </p>
        </div>
      )}
    </BoardFrame>
  );
}
