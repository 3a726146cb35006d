import type { UnsentAnswer } from '../../domain/outbox';
import { messages } from '../../messages';
import { withCertainty } from '../../messages/certainty';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Callout } from '../common/callout';
import { RichText } from '../rich-text/rich-text';

const classes = slotsOf('unrecorded');

interface UnrecordedAnswersProps {
  answers: (Pick<UnsentAnswer, 'writeId' | 'questionNumber' | 'answerHtml'> &
    Partial<UnsentAnswer>)[];
  onDismiss: () => void;
}

/** Answers that a student gave and the platform did not take. They stay until dismissed. */
export function UnrecordedAnswers({ answers, onDismiss }: UnrecordedAnswersProps) {
  const words = messages.attempt;
  if (answers.length === 0) return null;
  return (
    <Callout kind="alert" title={words.unrecorded}>
      <p className={slotsOf('text').small}>{words.unrecordedText}</p>
      <ul className={classes.list}>
        {answers.map(({ writeId, questionNumber, answerHtml, answer }) => (
          <li key={writeId}>
            <p className={classes.title}>{messages.question.title(questionNumber)}</p>
            <RichText html={withCertainty(answerHtml, answer ?? {}) || words.blank} />
          </li>
        ))}
      </ul>
      <Button variant="outline" tone="neutral" size="sm" onClick={onDismiss}>
        {words.dismiss}
      </Button>
    </Callout>
  );
}
