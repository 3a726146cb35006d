import { useCallback, useState } from 'react';
import { createPortal } from 'react-dom';
import { GAP_ATTRIBUTE } from '#contract/constants';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { RichText } from '../../rich-text/rich-text';
import type { AnswerProps } from './answer-props';
import { PartSelect } from './part-select';

const classes = slotsOf('answer');

/** Select missing words: the stem, with a drop-down drawn into each of its gaps. */
export function GapSelectAnswer(props: AnswerProps) {
  const { displayText, parts } = props.question;
  const [gaps, setGaps] = useState<Element[]>([]);
  const findGaps = useCallback((stem: HTMLElement | null) => {
    if (stem) setGaps([...stem.querySelectorAll(`[${GAP_ATTRIBUTE}]`)]);
  }, []);

  return (
    <>
      <div key={displayText} ref={findGaps}>
        <RichText html={displayText} className={`${classes.stem} ${classes.gaps}`} />
      </div>
      {parts.map((part, index) => {
        const gap = gaps.find((element) => element.getAttribute(GAP_ATTRIBUTE) === part._id);
        const select = (
          <PartSelect {...props} part={part} aria-label={messages.question.gap(index + 1)} />
        );
        return gap && createPortal(select, gap, part._id);
      })}
    </>
  );
}
