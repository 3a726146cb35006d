import type { AttemptSummary } from '#contract/attempts';
import { messages } from '../../messages';
import { formatDateTime, formatDuration } from '../../messages/format';
import { slotsOf } from '../../theme/classes';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('result');

interface ResultBlockProps {
  attempt: Pick<AttemptSummary, 'status' | 'startedAt' | 'finishedAt'>;
  /** In words, such as "8/10". */
  grade: string;
  /** The author's words on the attempt as a whole. */
  feedbackHtml?: string;
}

export function ResultBlock({ attempt, grade, feedbackHtml }: ResultBlockProps) {
  const words = messages.attempt;
  const { status, startedAt, finishedAt } = attempt;
  const facts = [
    [words.startedOn, formatDateTime(startedAt)],
    [words.state, messages.quiz.statuses[status]],
    [words.completedOn, finishedAt === null ? null : formatDateTime(finishedAt)],
    [words.timeTaken, finishedAt === null ? null : formatDuration(finishedAt - startedAt)],
    [words.gradeLabel, grade],
  ].filter(([, value]) => value !== null);

  return (
    <section className={classes.root} aria-label={words.result}>
      <dl className={classes.facts}>
        {facts.map(([label, value]) => (
          <div key={label} className={classes.fact}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {feedbackHtml && (
        <div className={classes.feedback}>
          <RichText html={feedbackHtml} />
        </div>
      )}
    </section>
  );
}
