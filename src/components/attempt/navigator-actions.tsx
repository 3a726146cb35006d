import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button, LinkButton } from '../common/button';

interface NavigatorActionsProps {
  /** Set once the attempt is finished. */
  result?: { grade: string; quizPath: string; label?: string };
  disabled?: boolean;
  /** Set where there is a next page, which is then the usual way on. */
  onNext?: () => void;
  onSubmit: () => void;
}

export function NavigatorActions({ result, disabled, onNext, onSubmit }: NavigatorActionsProps) {
  const words = messages.attempt;
  if (!result) {
    return (
      <>
        {onNext && (
          <Button disabled={disabled} onClick={onNext}>
            {words.paging.next}
          </Button>
        )}
        <Button variant={onNext && 'outline'} disabled={disabled} onClick={onSubmit}>
          {words.submitAttempt}
        </Button>
      </>
    );
  }
  return (
    <>
      <p className={slotsOf('text').strong}>{words.grade(result.grade)}</p>
      <LinkButton to={result.quizPath} variant="outline">
        {result.label ?? words.backToQuiz}
      </LinkButton>
    </>
  );
}
