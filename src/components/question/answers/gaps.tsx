import { useCallback, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { GAP_ATTRIBUTE } from '#contract/constants';
import type { Part, Question } from '#contract/questions';
import type { PartMarks } from '../../../domain/part-marks';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { RichText } from '../../rich-text/rich-text';
import { hasNote, PartNotes } from './part-marks';

const classes = slotsOf('answer');

interface GapsProps {
  question: Question;
  marks: PartMarks;
  /** Draws one gap's control. */
  children: (part: Part, name: string) => ReactNode;
}

export const gapName = (index: number) => messages.question.gap(index + 1);

/** A stem with a control drawn into each of its gaps, and under it what a review says of them. */
export function Gaps({ question, marks, children }: GapsProps) {
  const { displayText, parts } = question;
  const [gaps, setGaps] = useState<Element[]>([]);
  const findGaps = useCallback((stem: HTMLElement | null) => {
    if (stem) setGaps([...stem.querySelectorAll(`[${GAP_ATTRIBUTE}]`)]);
  }, []);
  const isNumbered = Object.values(marks).some(hasNote);

  return (
    <>
      <div key={displayText} ref={findGaps}>
        <RichText html={displayText} className={`${classes.stem} ${classes.gaps}`} />
      </div>
      {parts.map((part, index) => {
        const gap = gaps.find((element) => element.getAttribute(GAP_ATTRIBUTE) === part._id);
        const control = (
          <span className={classes.gap} data-control={part.control}>
            <small data-shown={isNumbered} aria-hidden>
              {index + 1}
            </small>
            {children(part, gapName(index))}
          </span>
        );
        return gap && createPortal(control, gap, part._id);
      })}
      <PartNotes question={question} marks={marks} nameOf={(_, index) => gapName(index)} />
    </>
  );
}
