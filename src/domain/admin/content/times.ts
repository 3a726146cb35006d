const two = (number: number) => String(Math.trunc(Math.abs(number))).padStart(2, '0');

/** A setting's time on this device's clock, as a `datetime-local` input takes it. */
export function toLocalTime(setting: string): string {
  const time = new Date(setting);
  if (Number.isNaN(time.getTime())) return '';
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** With the UTC offset that holds on that day, which summer time may make another than today's. */
export function toTimeSetting(local: string): string {
  if (!local) return '';
  const ahead = -new Date(local).getTimezoneOffset();
  return `${local}${ahead < 0 ? '-' : '+'}${two(ahead / 60)}:${two(ahead % 60)}`;
}
