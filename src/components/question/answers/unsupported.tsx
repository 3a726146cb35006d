import { messages } from '../../../messages';
import { LinkButton } from '../../common/link-button';
import type { AnswerProps } from './answer-props';

/** A type that only Moodle's own page can take. Nothing is ever sent for it from here. */
export function UnsupportedAnswer({ question }: AnswerProps) {
  const label = question.isGraded
    ? messages.question.seeInMoodle
    : messages.question.answerInMoodle;
  if (!question.link) return <p>{label}</p>;
  return (
    <LinkButton to={question.link} external variant="subtle" justifySelf="start">
      {label}
    </LinkButton>
  );
}
