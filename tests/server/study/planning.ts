/** A plan for everything, with its exam in about a week. */
export function planDraft(changes = {}) {
  const date = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
  return {
    name: 'Midterm',
    date,
    coverage: {},
    dailyLimit: 50,
    timeZone: 'Africa/Cairo',
    ...changes,
  };
}
