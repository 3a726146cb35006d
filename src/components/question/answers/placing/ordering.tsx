import { ArrowDown, ArrowUp, Check } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { valueIn } from '#contract/answers';
import { choicesInOrder } from '#contract/choice-labels';
import { labelOf, markParts } from '../../../../domain/part-marks';
import { moveInOrder } from '../../../../domain/placing';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { Button } from '../../../common/button';
import { ZoomButtons } from '../../../rich-text/zoom-buttons';
import type { AnswerProps } from '../answer-props';
import { PartNote, toneOfPart, VerdictIcon } from '../part-marks';
import { BoardFrame, Hint, nameOfChoice } from './board';
import { Face, Grip } from './tray-item';
import { useBoard, withData } from './use-board';

const classes = slotsOf('tile');
const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The order shown at first is no answer, until the student moves an item or says that it is. */
export function OrderingAnswer({ question, answer, locked, onChange }: AnswerProps) {
  const words = answerWords();
  const given = valueIn('ordered', answer);
  const isGiven = given.length > 0;
  const order = isGiven ? given : choicesInOrder(question).map(({ _id }) => _id);
  // Moodle marks an order that was never touched, but those marks are not the student's.
  const marks = isGiven ? markParts(question, answer) : {};
  const key = isGiven && question.isGraded ? question.key?.ordered : undefined;
  const nameOf = (id: string) => nameOfChoice(question, id);
  const board = useBoard({
    locked,
    version: order.join(),
    nameOf,
    move({ item: { choice }, place }) {
      if (typeof place !== 'string' || place === choice) return words.cancelled;
      const to = order.indexOf(place);
      onChange({ ordered: moveInOrder(order, choice, to) });
      return words.put(nameOf(choice), words.position(to + 1, order.length));
    },
  });
  const held = board.item?.choice;

  function step(choice: string, by: number) {
    const place = order[order.indexOf(choice) + by];
    if (place) board.move({ item: { choice }, place });
  }

  function onKey(event: KeyboardEvent, id: string) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(id, by);
  }

  function keepOrder() {
    onChange({ ordered: order });
    board.announce(words.orderKept);
    board.focusNext(withData('slot', order.at(-1) ?? ''));
  }

  const arrow = (id: string, by: number) => (
    <Button
      unstyled
      className={classes.arrow}
      aria-label={(by < 0 ? words.moveUp : words.moveDown)(nameOf(id))}
      aria-disabled={!order[order.indexOf(id) + by]}
      onClick={() => step(id, by)}
    >
      {by < 0 ? <ArrowUp size={18} aria-hidden /> : <ArrowDown size={18} aria-hidden />}
    </Button>
  );

  return (
    <BoardFrame board={board} question={question}>
      {!locked && <Hint board={board}>{held ? words.hints.moving : words.hints.ordering}</Hint>}
      <ol className={slotsOf('board').order}>
        {order.map((id, index) => {
          const item = { choice: id };
          const mark = marks[id];
          const belongsAt = mark?.verdict === 'correct' ? -1 : (key?.indexOf(id) ?? -1);
          return (
            <li key={id} data-place={id}>
              <div
                className={classes.root}
                data-kind="row"
                data-tone={toneOfPart(mark?.verdict)}
                data-filled={isGiven}
                data-held={held === id}
                data-over={held !== id && board.dragged?.over === id}
              >
                <Button
                  unstyled
                  className={classes.press}
                  data-slot={id}
                  aria-label={words.holds(nameOf(id), words.position(index + 1, order.length))}
                  aria-pressed={locked ? undefined : held === id}
                  disabled={locked}
                  onClick={() => board.send({ type: 'place.tapped', place: id, item })}
                  onPointerDown={(press) => board.grab(press, item)}
                  onKeyDown={(event) => onKey(event, id)}
                >
                  {!locked && <Grip />}
                </Button>
                <span className={classes.badge} aria-hidden>
                  {index + 1}
                </span>
                <Face html={labelOf(question, id)} />
                <ZoomButtons html={labelOf(question, id)} />
                <VerdictIcon verdict={mark?.verdict} />
                {!locked && arrow(id, -1)}
                {!locked && arrow(id, 1)}
              </div>
              <PartNote mark={mark}>
                {belongsAt >= 0 && belongsAt !== index && <p>{words.belongsAt(belongsAt + 1)}</p>}
              </PartNote>
            </li>
          );
        })}
      </ol>
      {!locked && !isGiven && (
        <Button variant="subtle" size="sm" className={slotsOf('board').keep} onClick={keepOrder}>
          <Check aria-hidden />
          {words.keepOrder}
        </Button>
      )}
    </BoardFrame>
  );
}
