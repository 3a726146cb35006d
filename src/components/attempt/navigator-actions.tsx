import { Button, Text } from '@chakra-ui/react';
import { messages } from '../../messages';
import { LinkButton } from '../common/link-button';

interface NavigatorActionsProps {
  /** Set once the attempt is finished. */
  result?: { grade: string; quizPath: string };
  disabled?: boolean;
  onSubmit: () => void;
}

export function NavigatorActions({ result, disabled, onSubmit }: NavigatorActionsProps) {
  const words = messages.attempt;
  if (!result) {
    return (
      <Button disabled={disabled} onClick={onSubmit}>
        {words.submitAttempt}
      </Button>
    );
  }
  return (
    <>
      <Text fontWeight="semibold">{words.grade(result.grade)}</Text>
      <LinkButton to={result.quizPath} variant="outline">
        {words.backToQuiz}
      </LinkButton>
    </>
  );
}
