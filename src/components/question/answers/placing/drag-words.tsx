import type { AnswerProps } from '../answer-props';
import { gapName, Gaps } from '../gaps';
import { BoardFrame } from './board';
import { Slot, Tray } from './places';
import { usePlaces } from './use-places';

/** Drag words into text. */
export function DragWordsAnswer(props: AnswerProps) {
  const places = usePlaces(props, gapName);
  return (
    <BoardFrame board={places.board} question={props.question}>
      <Gaps question={props.question} marks={places.marks}>
        {(part) => <Slot places={places} part={part} />}
      </Gaps>
      <Tray places={places} />
    </BoardFrame>
  );
}
