import type { KeyboardEvent } from 'react';
import { choicesInOrder } from '#contract/choice-labels';
import type { Choice, Part, Question } from '#contract/questions';
import { fits, usesLeft } from '../../../../domain/placing';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { ZoomButtons } from '../../../rich-text/zoom-buttons';
import { VerdictIcon } from '../part-marks';
import { Hint } from './board';
import { Face, TrayItem } from './tray-item';
import { withData } from './use-board';
import type { Places } from './use-places';

const classes = slotsOf('tile');

export const isRemoveKey = ({ key }: KeyboardEvent) => key === 'Delete' || key === 'Backspace';

/** A gap in a sentence, or with a number, one of a picture's places in the list under it. */
export function Slot({ places, part, number }: { places: Places; part: Part; number?: number }) {
  const { board } = places;
  const { item, isChosen, html, name, verdict, look, handlers } = places.describe(part);
  return (
    <span className={classes.root} data-kind="slot" {...look}>
      <Button
        unstyled
        className={classes.press}
        data-slot={part._id}
        aria-label={name}
        aria-pressed={board.locked ? undefined : isChosen}
        disabled={board.locked}
        {...handlers}
        onKeyDown={(event) => item && isRemoveKey(event) && board.move({ item, place: null })}
      />
      {number && (
        <span className={classes.badge} aria-hidden>
          {number}
        </span>
      )}
      <Face html={html} />
      <ZoomButtons html={html} />
      <VerdictIcon verdict={verdict} />
    </span>
  );
}

/** The choices in the order shown, in sets that fit the same places. */
export function groupsOf(question: Question): Choice[][] {
  const groups = new Map<number, Choice[]>();
  for (const choice of choicesInOrder(question)) {
    const first = question.parts.findIndex(({ choices }) => choices.includes(choice._id));
    groups.set(first, [...(groups.get(first) ?? []), choice]);
  }
  return [...groups].sort(([a], [b]) => a - b).map(([, choices]) => choices);
}

const FIRST_EMPTY = '[data-inviting=true][data-filled=false] > [data-slot]';
const FIRST_FITTING = '[data-inviting=true] > [data-slot]';

export function Tray({ places: { question, board, placed, itemOf } }: { places: Places }) {
  const { item: held, place, locked } = board;
  const { hints, items } = answerWords();
  if (locked) return null;

  function hint() {
    if (!held) return place === null ? hints.idle : hints.aiming;
    return held.from === undefined ? hints.holding : hints.moving;
  }

  return (
    <div className={slotsOf('board').tray} role="group" aria-label={items}>
      <Hint board={board}>{hint()}</Hint>
      {groupsOf(question).map((group, index) => (
        <ul key={index}>
          {group.map((choice) => {
            const item = itemOf(choice._id);
            const isFilling = typeof place === 'string' && fits(item, place);
            return (
              <TrayItem
                key={choice._id}
                board={board}
                question={question}
                item={item}
                left={usesLeft(choice, placed)}
                focusNext={isFilling ? [withData('slot', place)] : [FIRST_EMPTY, FIRST_FITTING]}
              />
            );
          })}
        </ul>
      ))}
    </div>
  );
}
