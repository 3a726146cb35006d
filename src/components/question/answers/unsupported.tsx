import { messages } from '../../../messages';
import { slotsOf } from '../../../theme/classes';
import { LinkButton } from '../../common/button';
import type { AnswerProps } from './answer-props';

/** A type that only Moodle's own page, or a newer app, can take. Its answer is left as it is. */
export function UnsupportedAnswer({ question }: AnswerProps) {
  const label = question.isGraded
    ? messages.question.seeInMoodle
    : messages.question.answerInMoodle;
  if (!question.link) return <p>{messages.question.needsNewerApp}</p>;
  return (
    <LinkButton to={question.link} external variant="subtle" className={slotsOf('answer').toMoodle}>
      {label}
    </LinkButton>
  );
}
