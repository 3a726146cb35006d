import { Lock } from 'lucide-react';
import { useId } from 'react';
import type { Question } from '#contract/questions';
import { questionAnchor } from '../../domain/paths';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { questionTitle } from '../question/question-card';

const classes = slotsOf('questionCard');

/** Holds the place of a question that the platform does not show yet. */
export function BlockedQuestion({ question }: { question: Pick<Question, 'slot' | 'number'> }) {
  const words = messages.attempt.behaviour;
  const titleId = useId();
  return (
    <article
      id={questionAnchor(question.slot)}
      className={classes.card}
      data-tone="neutral"
      data-scroll-anchor
      aria-labelledby={titleId}
      tabIndex={-1}
    >
      <div className={classes.titleBar}>
        <h2 id={titleId}>{questionTitle(question)}</h2>
        <span className={classes.status}>
          <Lock size={16} aria-hidden />
          {words.notOpenYet}
        </span>
      </div>
      <div className={classes.body}>
        <p className={slotsOf('text').note}>{words.blocked}</p>
      </div>
    </article>
  );
}
