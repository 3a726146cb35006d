import type { KeyboardEvent, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Question } from '#contract/questions';
import { labelOf } from '../../../../domain/part-marks';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { plainText, RichText } from '../../../rich-text/rich-text';
import { describePictures } from '../../../rich-text/zoom-buttons';
import { withData, type Board } from './use-board';

const classes = slotsOf('board');

/** What a screen reader calls a choice. Pictures with no description are told apart by number. */
export function nameOfChoice(question: Question, id: string): string {
  const html = labelOf(question, id);
  const text = plainText(html);
  if (text) return text;
  const [description = ''] = describePictures(html);
  if (/<img[^>]* alt="[^"]/.test(html)) return description;
  const shownAt = question.choiceLayout.findIndex((index) => question.choices[index]?._id === id);
  return `${description} ${shownAt + 1}`;
}

interface BoardFrameProps {
  board: Board;
  question: Question;
  /** The dragged item points at a spot, so it is drawn with a tip. */
  isPointing?: boolean;
  children: ReactNode;
}

/** Goes around a question's items and places. */
export function BoardFrame({ board, question, isPointing, children }: BoardFrameProps) {
  const { item, place, dragged, news, setRoot } = board;

  function cancel({ key }: KeyboardEvent) {
    if (key !== 'Escape' || (!item && place === null)) return;
    if (item && item.from === undefined) board.focusNext(withData('item', item.choice));
    else if (typeof place === 'string') board.focusNext(withData('slot', place));
    board.send({ type: 'cancelled' });
    board.announce(answerWords().cancelled);
  }

  return (
    <div ref={setRoot} className={classes.root} onKeyDown={cancel}>
      {children}
      <p className={classes.unseen} aria-live="polite">
        {news}
      </p>
      {/* The card would clip it. */}
      {dragged &&
        item &&
        createPortal(
          <div
            className={classes.ghost}
            data-pointing={isPointing}
            style={{ left: dragged.at[0], top: dragged.at[1] }}
            inert
          >
            <RichText html={labelOf(question, item.choice)} />
          </div>,
          document.body,
        )}
    </div>
  );
}

/** Says what to do next, and offers to take a placed item away. */
export function Hint({ board, children }: { board: Board; children: string }) {
  const { item, dragged } = board;
  function remove(choice: string) {
    board.focusNext(withData('item', choice));
    board.send({ type: 'remove.pressed' });
  }
  return (
    <div className={classes.hint}>
      <p>{children}</p>
      {item?.from !== undefined && !dragged && (
        <Button variant="outline" size="sm" onClick={() => remove(item.choice)}>
          {answerWords().remove}
        </Button>
      )}
    </div>
  );
}
