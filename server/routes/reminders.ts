import { endpoints } from '#contract/endpoints';
import type { Route } from '../http/route';
import type { Services } from '../services/services';

export function reminderRoutes(route: Route, { reminders }: Services): void {
  route(endpoints.getReminders, ({ caller }) => reminders.get(caller));
  route(endpoints.setReminders, ({ caller, body }) => reminders.set(caller, body));
}
