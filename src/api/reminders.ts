import { queryOptions } from '@tanstack/react-query';
import type { ReminderChange } from '#contract/reminders';
import type { Api } from './api';

/** Apart from `Api`, so that they load with the profile page. */
export function reminderCalls({ http }: Api) {
  return {
    remindersQuery: () =>
      queryOptions({
        queryKey: ['reminders'],
        queryFn: ({ signal }) => http.get('/reminders', { signal }),
        meta: { keepOffline: true },
      }),
    setReminders: (body: ReminderChange) => http.post('/reminders', { body }),
  };
}
