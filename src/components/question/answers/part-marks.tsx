import type { ReactNode } from 'react';
import type { Part, Question, Verdict } from '#contract/questions';
import { statusOfVerdict, toneOf, type Tone } from '../../../domain/answer-status';
import { withoutKeys, type PartMark, type PartMarks } from '../../../domain/part-marks';
import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { RichText } from '../../rich-text/rich-text';
import { StatusIcon } from '../status-icon';

const classes = slotsOf('partMark');

type Judged = Verdict | null | undefined;

export const toneOfPart = (verdict: Judged): Tone =>
  verdict ? toneOf(statusOfVerdict[verdict]) : 'primary';

export const hasNote = (mark?: PartMark) => Boolean(mark && mark.keyHtml + mark.feedbackHtml);

export function VerdictIcon({ verdict, size = 18 }: { verdict: Judged; size?: number }) {
  if (!verdict) return null;
  const status = statusOfVerdict[verdict];
  return (
    <span
      className={classes.icon}
      data-tone={toneOf(status)}
      role="img"
      aria-label={messages.question.statuses[status]}
    >
      <StatusIcon status={status} size={size} />
    </span>
  );
}

/** One part's own key and feedback. */
export function PartNote({ mark, children }: { mark?: PartMark; children?: ReactNode }) {
  if (!children && !hasNote(mark)) return null;
  return (
    <div className={classes.note} data-part-note>
      {children}
      {mark?.keyHtml && (
        <div className={classes.key}>
          <span>{messages.question.partKey}</span> <RichText html={mark.keyHtml} />
        </div>
      )}
      {mark?.feedbackHtml && <RichText html={mark.feedbackHtml} />}
    </div>
  );
}

interface PartNotesProps {
  question: Question;
  marks: PartMarks;
  nameOf: (part: Part, index: number) => string;
}

/** The notes of parts that have no room for them, such as the gaps of a sentence. */
export function PartNotes({ question, nameOf, ...props }: PartNotesProps) {
  const marks = withoutKeys(question, props.marks);
  if (!Object.values(marks).some(hasNote)) return null;
  return (
    <ul className={classes.notes}>
      {question.parts.map(
        (part, index) =>
          hasNote(marks[part._id]) && (
            <li key={part._id} data-tone={toneOfPart(marks[part._id]?.verdict)}>
              <b>{nameOf(part, index)}</b>
              <PartNote mark={marks[part._id]} />
            </li>
          ),
      )}
    </ul>
  );
}
