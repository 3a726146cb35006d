import type { Failure } from '../../domain/failure';
import { messages } from '../../messages';

/** Being asked for a key is no mistake, so only a wrong one is shown as an error. */
export function secretField(label: string, failure: Failure | null) {
  const isWrong = failure?.is('enrolment_key_wrong', 'quiz_password_wrong');
  return {
    label,
    [isWrong ? 'error' : 'hint']: failure ? messages.errors.reason(failure) : undefined,
  };
}
