import type { MouseEvent, PointerEvent } from 'react';
import { valueIn } from '#contract/answers';
import type { Part } from '#contract/questions';
import { labelOf, markParts } from '../../../../domain/part-marks';
import { fits, movePlaced, type Item } from '../../../../domain/placing';
import { answerWords } from '../../../../messages/answers';
import type { AnswerProps } from '../answer-props';
import { toneOfPart } from '../part-marks';
import { nameOfChoice } from './board';
import { isByKey, useBoard } from './use-board';

export type Places = ReturnType<typeof usePlaces>;

/** A board whose places are a question's parts, each of which holds one choice of its group. */
export function usePlaces(area: AnswerProps, nameOfPart: (index: number) => string) {
  const { question, answer, locked, onChange } = area;
  const { parts } = question;
  const words = answerWords();
  const placed = valueIn('placed', answer);
  const marks = markParts(question, answer);
  const nameOf = (choice: string) => nameOfChoice(question, choice);
  const placeName = (id: string) => nameOfPart(parts.findIndex(({ _id }) => _id === id));

  const board = useBoard({
    locked,
    version: JSON.stringify(placed),
    nameOf,
    move({ item, place }) {
      const to = typeof place === 'string' ? place : null;
      if (to === item.from) return words.cancelled;
      onChange({ placed: movePlaced(placed, item, to) });
      const name = nameOf(item.choice);
      return to === null ? words.removed(name) : words.put(name, placeName(to));
    },
  });

  const itemOf = (choice: string, from?: string): Item => ({
    choice,
    from,
    fits: parts.filter(({ choices }) => choices.includes(choice)).map(({ _id }) => _id),
  });

  /** What is in a part, and what makes an element a target for it. */
  function describe({ _id: place }: Part) {
    const choice = placed[place];
    const item = choice ? itemOf(choice, place) : undefined;
    const isChosen = board.place === place || board.item?.from === place;
    const isInviting = !isChosen && fits(board.item, place);
    return {
      item,
      isChosen,
      html: labelOf(question, choice),
      name: words.holds(placeName(place), choice ? nameOf(choice) : words.empty),
      verdict: marks[place]?.verdict,
      look: {
        'data-place': place,
        'data-tone': toneOfPart(marks[place]?.verdict),
        'data-filled': Boolean(item),
        'data-held': isChosen,
        'data-inviting': isInviting,
        'data-over': isInviting && board.dragged?.over === place,
      },
      handlers: {
        onClick(click: MouseEvent) {
          if (isByKey(click) && !item && !isChosen && !isInviting)
            board.focusNext('[data-inviting=true] > [data-item]');
          board.send({ type: 'place.tapped', place, item });
        },
        onPointerDown: (press: PointerEvent) => item && board.grab(press, item),
      },
    };
  }

  return { question, board, placed, marks, itemOf, describe };
}
