import { ChevronDown } from 'lucide-react';
import type { AriaAttributes } from 'react';
import type { Part, Question, Verdict } from '#contract/questions';
import { isMainlyArabic, isolateWhole } from '../../../domain/bidi';
import { labelOf } from '../../../domain/part-marks';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { plainText, RichText } from '../../rich-text/rich-text';
import { toneOfPart, VerdictIcon } from './part-marks';

const classes = slotsOf('menu');

interface MenuProps extends AriaAttributes {
  question: Question;
  part: Part;
  /** The id of a choice, or empty. */
  value: string;
  verdict?: Verdict | null;
  locked: boolean;
  onPick: (id: string) => void;
}

/** The drop-down of one row or gap. A select cuts a long choice short, so it lies over a copy. */
export function Menu({ question, part, value, verdict, locked, onPick, ...aria }: MenuProps) {
  const { choose } = messages.question;
  const options = part.choices.map((id) => ({ id, label: plainText(labelOf(question, id)) }));
  // The whole list has one direction, and a phone's own picker ignores an option's `dir`.
  const hasArabic = [choose, ...options.map(({ label }) => label)].some(isMainlyArabic);
  // The mark for no answer is a dash itself.
  const blank = verdict ? '' : '—';

  return (
    <span className={classes.root} data-tone={toneOfPart(verdict)} data-empty={!value}>
      <span className={classes.face} inert>
        <RichText html={labelOf(question, value) || (locked ? blank : choose)} />
      </span>
      <select
        {...aria}
        className={classes.select}
        dir="auto"
        disabled={locked}
        value={value}
        onChange={({ target }) => onPick(target.value)}
      >
        <option value="">{choose}</option>
        {options.map(({ id, label }) => (
          <option key={id} value={id}>
            {hasArabic ? isolateWhole(label) : label}
          </option>
        ))}
      </select>
      <VerdictIcon verdict={verdict} />
      {!locked && <ChevronDown size={18} aria-hidden />}
    </span>
  );
}
