import { GripVertical } from 'lucide-react';
import type { MouseEvent } from 'react';
import type { Question } from '#contract/questions';
import { labelOf } from '../../../../domain/part-marks';
import { fits, isSameItem, type Item } from '../../../../domain/placing';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { RichText } from '../../../rich-text/rich-text';
import { ZoomButtons } from '../../../rich-text/zoom-buttons';
import { nameOfChoice } from './board';
import { isByKey, type Board } from './use-board';

const classes = slotsOf('tile');

interface TrayItemProps {
  board: Board;
  question: Question;
  item: Item;
  /** How many more times it may be placed. */
  left: number;
  /** What stands for it on a picture. */
  letter?: string;
  /** Where a keyboard goes once it has pressed this. */
  focusNext: string[];
}

/** Something to place. Once used up it stays, faded, so that nothing moves under a finger. */
export function TrayItem({ board, question, item, left, letter, focusNext }: TrayItemProps) {
  const html = labelOf(question, item.choice);
  const name = nameOfChoice(question, item.choice);
  const isHeld = isSameItem(board.item, item);
  const isCounted = left > 1 && left < Infinity;

  function tap(click: MouseEvent) {
    if (left < 1) return;
    if (isByKey(click) && !isHeld) board.focusNext(...focusNext);
    board.send({ type: 'item.tapped', item });
  }

  return (
    <li
      className={classes.root}
      data-kind="item"
      data-held={isHeld}
      data-spent={left < 1}
      data-inviting={left > 0 && fits(item, board.place)}
    >
      <Button
        unstyled
        className={classes.press}
        data-item={item.choice}
        aria-label={isCounted ? answerWords().left(name, left) : name}
        aria-pressed={isHeld}
        aria-disabled={left < 1}
        onClick={tap}
        onPointerDown={(press) => left > 0 && board.grab(press, item)}
      >
        <Grip />
      </Button>
      {letter && (
        <span className={classes.badge} aria-hidden>
          {letter}
        </span>
      )}
      <Face html={html} />
      {left > 1 && (
        <small className={classes.count} dir="ltr" aria-hidden>
          {isCounted ? `×${left}` : '∞'}
        </small>
      )}
      <ZoomButtons html={html} />
    </li>
  );
}

export function Grip() {
  return (
    <span className={classes.grip} data-grip>
      <GripVertical size={16} aria-hidden />
    </span>
  );
}

/** What a tile shows. The button that lies over it has the same words as its name. */
export function Face({ html }: { html: string }) {
  return (
    <span className={classes.face} data-no-zoom aria-hidden>
      <RichText html={html} />
    </span>
  );
}
