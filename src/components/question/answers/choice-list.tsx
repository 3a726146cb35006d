import { Check, Strikethrough, X } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { toneOf, type Tone } from '../../../domain/answer-status';
import { isMainlyArabic } from '../../../domain/bidi';
import { choiceLetter } from '../../../domain/choices';
import { pickedIds } from '#contract/answers';
import { choicesInOrder } from '#contract/choice-labels';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { Button } from '../../common/button';
import { RichText } from '../../rich-text/rich-text';
import { ZoomButtons } from '../../rich-text/zoom-buttons';
import type { AnswerProps } from './answer-props';

const { group, prompt: promptLine } = slotsOf('answer');
const classes = slotsOf('choice');

interface ChoiceListProps extends Omit<AnswerProps, 'onChange'> {
  control: 'radio' | 'checkbox';
  prompt: string;
  /** Shown at the end of the prompt's line. */
  action?: ReactNode;
  onPick: (id: string) => void;
}

/** Labelled, full-width rows on native inputs. */
export function ChoiceList(props: ChoiceListProps) {
  const { question, answer, locked, control, prompt, action, onPick } = props;
  const groupId = useId();
  const ownStrikeOuts = useState<string[]>([]);
  const [struck, setStruck] = props.strikeOuts ?? ownStrikeOuts;
  // Letters stay beside their words, whichever way the page runs.
  const labels = question.choices.map(({ displayLabel }) => displayLabel);
  const direction = isMainlyArabic(labels.join(' ')) ? 'rtl' : 'ltr';
  const picked = pickedIds(answer);
  return (
    <div
      className={group}
      role={control === 'radio' ? 'radiogroup' : 'group'}
      aria-labelledby={groupId}
    >
      <div className={promptLine}>
        <span id={groupId}>{prompt}</span>
        {action}
      </div>
      {choicesInOrder(question).map(({ _id, displayLabel }, index) => {
        const isPicked = picked.includes(_id);
        const isStruck = !locked && !isPicked && struck.includes(_id);
        const letter = choiceLetter(index, question.choiceNumbering);
        const tone = choiceTone(props, _id, isPicked);
        return (
          <div key={_id} className={classes.row} dir={direction} data-choice>
            <label
              data-struck={isStruck}
              className={classes.label}
              data-tone={tone}
              data-picked={isPicked}
              data-missed={!isPicked && tone === 'success'}
              data-locked={locked}
            >
              <input
                type={control}
                name={groupId}
                checked={isPicked}
                disabled={locked}
                onChange={() => onPick(_id)}
              />
              <span className={classes.letter}>{letter}</span> <RichText html={displayLabel} />
              {tone === 'success' && (
                <Check size={20} role="img" aria-label={messages.question.rightChoice} />
              )}
              {tone === 'danger' && (
                <X size={20} role="img" aria-label={messages.question.wrongChoice} />
              )}
            </label>
            <ZoomButtons html={displayLabel} className={classes.zoom} />
            {!locked && !isPicked && (
              <Button
                unstyled
                className={classes.strike}
                data-strike
                aria-label={messages.question.strikeOut(letter || String(index + 1))}
                aria-pressed={isStruck}
                onClick={() =>
                  setStruck(isStruck ? struck.filter((id) => id !== _id) : [...struck, _id])
                }
              >
                <Strikethrough size={16} aria-hidden />
              </Button>
            )}
          </div>
        );
      })}
    </div>
  );
}

function choiceTone(
  { question, status, control }: ChoiceListProps,
  id: string,
  isPicked: boolean,
): Tone {
  if (!question.isGraded) return 'primary';
  const { correctChoice, correctChoices } = question;
  if (id === correctChoice || correctChoices.includes(id)) return 'success';
  if (!isPicked) return 'neutral';
  // Among several picks, the key says which ones were wrong. Otherwise the verdict is this pick's.
  return control === 'checkbox' && correctChoices.length > 0 ? 'danger' : toneOf(status);
}
