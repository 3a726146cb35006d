import { useState } from 'react';
import type { Point } from '#contract/kinds/zones';
import type { Choice } from '#contract/questions';
import { withoutKeys } from '../../../../domain/part-marks';
import { haveRoom, spreadPins, type Size } from '../../../../domain/pins';
import { answerWords } from '../../../../messages/answers';
import { slotsOf } from '../../../../theme/classes';
import { plainText, RichText } from '../../../rich-text/rich-text';
import type { AnswerProps } from '../answer-props';
import { PartNote, VerdictIcon } from '../part-marks';
import { BoardFrame } from './board';
import { Leaders, Pin } from './pins';
import { groupsOf, Slot, Tray } from './places';
import { scaled, Stage, type View } from './stage';
import { usePlaces, type Places } from './use-places';
import { useSize } from './use-size';

const classes = slotsOf('stage');
/** Any smaller, and a label that shrinks with the picture cannot be read. */
const READABLE_SCALE = 0.95;

/** Drag onto an image. Its places are numbered, and a list under it has a full-size row for each. */
export function DragImageAnswer(props: AnswerProps) {
  const { question } = props;
  const words = answerWords();
  // The author's name for a place may give its answer away, so it is never drawn.
  const places = usePlaces(props, (index) =>
    [words.place(index + 1), plainText(question.parts[index]?.displayLabel ?? '')]
      .filter(Boolean)
      .join(', '),
  );
  const notes = withoutKeys(question, places.marks);
  return (
    <BoardFrame board={places.board} question={question}>
      <Stage html={question.displayPicture}>
        {(view) => <Targets places={places} {...view} />}
      </Stage>
      <Tray places={places} />
      <ol className={slotsOf('board').legend} aria-label={words.places}>
        {question.parts.map((part, index) => (
          <li key={part._id}>
            <Slot places={places} part={part} number={index + 1} />
            <PartNote mark={notes[part._id]} />
          </li>
        ))}
      </ol>
    </BoardFrame>
  );
}

/**
 * Authors leave room for a box that holds the largest item of a place's group. Labels are drawn in
 * those boxes where they can be read and none covers another. Otherwise each box has only a pin.
 */
function Targets({ places, size, scale }: View & { places: Places }) {
  const { question, board } = places;
  const groups = groupsOf(question);
  const [sizes, setSizes] = useState<Partial<Record<number, Size>>>({});
  const boxes = question.parts.map((part) => ({
    part,
    corner: question.payload?.dragimage?.places[part._id] ?? ([0, 0] as Point),
    size:
      sizes[groups.findIndex((group) => group.some(({ _id }) => part.choices.includes(_id)))] ??
      ([0, 0] as Size),
  }));
  const showsLabels = scale >= READABLE_SCALE && haveRoom(boxes, size);
  const middles = boxes.map(({ corner: [x, y], size: [width, height] }) =>
    scaled([x + Math.min(width, size[0] - x) / 2, y + Math.min(height, size[1] - y) / 2], scale),
  );
  const heads = spreadPins(middles, scaled(size, scale));

  return (
    // The list under the picture has the same controls, for a keyboard or a screen reader.
    <div aria-hidden data-no-zoom data-locked={board.locked}>
      {groups.map((group, index) => (
        <Measure
          key={index}
          group={group}
          onSize={(measured) => setSizes((known) => ({ ...known, [index]: measured }))}
        />
      ))}
      {boxes.map(({ part, corner, size: own }, index) => {
        const { html, verdict, look, handlers } = places.describe(part);
        const [left, top] = scaled(corner, scale);
        const [width, height] = scaled(own, scale);
        return (
          <div
            key={part._id}
            className={classes.box}
            style={{ left, top, width, height }}
            data-labelled={showsLabels}
            {...look}
            {...handlers}
          >
            {showsLabels && (
              <>
                <div className={classes.label} style={{ scale }}>
                  {html ? <RichText html={html} /> : <b>{index + 1}</b>}
                </div>
                <VerdictIcon verdict={verdict} size={12} />
              </>
            )}
          </div>
        );
      })}
      {!showsLabels && (
        <>
          <Leaders lines={middles.map((middle, index) => [heads[index] ?? middle, middle])} />
          {boxes.map(({ part, corner }, index) => {
            const { verdict, look, handlers } = places.describe(part);
            const at = heads[index] ?? corner;
            return (
              <Pin key={part._id} at={at} verdict={verdict} tabIndex={-1} {...look} {...handlers}>
                {index + 1}
              </Pin>
            );
          })}
        </>
      )}
    </div>
  );
}

/** Unseen, with a group's items on top of one another, in the picture's own pixels. */
function Measure({ group, onSize }: { group: Choice[]; onSize: (size: Size) => void }) {
  return (
    <div ref={useSize(onSize)} className={classes.label} data-unseen>
      {group.map(({ _id, displayLabel }) => (
        <RichText key={_id} html={displayLabel} />
      ))}
    </div>
  );
}
