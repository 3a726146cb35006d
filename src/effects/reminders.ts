import { fromPromise } from 'xstate';
import { reminderCalls } from '../api/reminders';
import { failureIn } from '../domain/failure';
import { localTimeZone } from '../domain/time-zone';
import { remindersMachine } from '../machines/reminders.machine';
import { language, messages } from '../messages';
import { reminderWords } from '../messages/reminders';
import type { Tools } from './tools';

export function provideReminders({ api, queryClient, notify }: Tools) {
  const { remindersQuery, setReminders } = reminderCalls(api);
  return remindersMachine.provide({
    actors: {
      saveChoices: fromPromise(async ({ input: choices }) => {
        if (!choices) throw new Error('There is nothing to save.');
        const place = { language, timeZone: localTimeZone(), origin: location.origin };
        const saved = await setReminders({ ...choices, ...place });
        // A read that began earlier would put the old settings back.
        await queryClient.cancelQueries(remindersQuery());
        queryClient.setQueryData(remindersQuery().queryKey, saved);
        return choices;
      }),
    },
    actions: {
      notifyFailure({ event }) {
        const reason = messages.errors.reason(failureIn(event));
        notify({ type: 'error', text: reminderWords().notSaved(reason) });
      },
    },
  });
}
