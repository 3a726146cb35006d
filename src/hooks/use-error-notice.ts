import { toFailure } from '../domain/failure';
import { messages } from '../messages';
import { useRuntime } from './use-runtime';

/** A handler that says why a call failed, alone or inside the sentence that `describe` makes. */
export function useErrorNotice(describe = (reason: string) => reason) {
  const { notify } = useRuntime();
  return (error: unknown) =>
    notify({ type: 'error', text: describe(messages.errors.reason(toFailure(error))) });
}
