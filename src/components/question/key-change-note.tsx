import type { KeyChange } from '#contract/questions';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Callout } from '../common/callout';
import { RichText } from '../rich-text/rich-text';

/** Says that the author has changed a key since the student's attempt, and what holds now. */
export function KeyChangeNote({ change }: { change: KeyChange }) {
  const { title, text } = messages.question.keyChanges[change.type];
  return (
    <Callout title={title}>
      <p>{text}</p>
      {change.type === 'corrected' && (
        <RichText html={change.displayCorrectAnswer} className={slotsOf('keyPanel').answer} />
      )}
    </Callout>
  );
}
