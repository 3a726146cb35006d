import { useId } from 'react';
import { valueIn } from '#contract/answers';
import { MAX_WRITTEN_LENGTH } from '#contract/constants';
import type { Part, Verdict } from '#contract/questions';
import { statusOfVerdict } from '../../../domain/answer-status';
import { latinDigits } from '#contract/digits';
import { labelOf } from '../../../domain/part-marks';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { Button } from '../../common/button';
import { VERBATIM } from '../../common/verbatim';
import { RichText } from '../../rich-text/rich-text';
import { ZoomButtons } from '../../rich-text/zoom-buttons';
import type { AnswerProps } from './answer-props';
import { Menu } from './menu';
import { toneOfPart, VerdictIcon } from './part-marks';

const classes = slotsOf('filledPart');
const choice = slotsOf('choice');

interface FilledPartProps {
  area: AnswerProps;
  part: Part;
  name: string;
  placeholder?: string;
  verdict?: Verdict | null;
}

interface ControlProps extends FilledPartProps {
  held: string | string[];
  fill: (held: string | string[]) => void;
}

/** One box, menu or group of choices of a `filled` answer. */
export function FilledPart(props: FilledPartProps) {
  const { area, part, name, verdict } = props;
  const { [part._id]: held = '', ...others } = valueIn('filled', area.answer);
  const fill = (next: string | string[]) =>
    area.onChange({ filled: next.length > 0 ? { ...others, [part._id]: next } : others });

  if (part.choices.length === 0) return <Box {...props} held={held} fill={fill} />;
  if (part.control === 'radios' || part.control === 'checkboxes')
    return <Options {...props} held={held} fill={fill} />;
  return (
    <Menu
      question={area.question}
      part={part}
      value={String(held)}
      verdict={verdict}
      locked={area.locked}
      onPick={fill}
      aria-label={name}
    />
  );
}

/** It grows with what is typed. Its first width is the same for all, so it hints at no answer. */
function Box({ area, part, name, placeholder, verdict, held, fill }: ControlProps) {
  const isNumber = part.control === 'number';
  return (
    <span className={classes.box} data-tone={toneOfPart(verdict)}>
      <input
        {...VERBATIM}
        type="text"
        dir="auto"
        aria-label={name}
        placeholder={area.locked ? undefined : placeholder}
        size={Math.max(isNumber ? 5 : 9, held.length)}
        maxLength={MAX_WRITTEN_LENGTH}
        readOnly={area.locked}
        value={held}
        onChange={({ target }) => fill(isNumber ? latinDigits(target.value) : target.value)}
      />
      <VerdictIcon verdict={verdict} />
    </span>
  );
}

function Options({ area: { question, locked }, part, name, verdict, held, fill }: ControlProps) {
  const group = useId();
  const isSingle = part.control === 'radios';
  const picked = [held].flat().filter(Boolean);
  const key = question.isGraded ? question.key?.filled?.[part._id] : undefined;
  const rightIds = key && 'choices' in key ? key.choices : null;

  function pick(id: string) {
    if (isSingle) fill(id);
    else fill(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  }

  /** Among several ticks, the key says which ones were wrong. */
  function verdictOf(id: string) {
    if (isSingle || !rightIds) return verdict;
    return rightIds.includes(id) ? 'correct' : 'incorrect';
  }

  return (
    <div className={classes.options} role={isSingle ? 'radiogroup' : 'group'} aria-label={name}>
      {part.choices.map((id) => {
        const isPicked = picked.includes(id);
        const own = isPicked ? verdictOf(id) : null;
        const isMissed = !isPicked && verdict !== 'correct' && rightIds?.includes(id);
        return (
          <div key={id} className={choice.row}>
            <label
              className={choice.label}
              data-tone={isMissed ? 'success' : toneOfPart(own)}
              data-missed={isMissed}
              data-picked={isPicked}
              data-locked={locked}
            >
              <input
                type={isSingle ? 'radio' : 'checkbox'}
                name={group}
                checked={isPicked}
                disabled={locked}
                onChange={() => pick(id)}
              />
              <span className={choice.letter} />
              <RichText html={labelOf(question, id)} />
              <VerdictIcon verdict={own} />
            </label>
            <ZoomButtons html={labelOf(question, id)} className={choice.zoom} />
          </div>
        );
      })}
      {verdict === 'unanswered' && (
        <small data-tone={toneOfPart(verdict)}>
          {messages.question.statuses[statusOfVerdict[verdict]]}
        </small>
      )}
      {isSingle && !locked && picked.length > 0 && (
        <Button unstyled className={slotsOf('answer').textButton} onClick={() => fill('')}>
          {messages.question.clearChoice}
        </Button>
      )}
    </div>
  );
}
