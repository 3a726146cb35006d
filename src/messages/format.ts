import { language, languages } from './language';

const locale = () => languages[language].locale;

const clock = { hour: 'numeric', minute: '2-digit' } as const;
const day = { day: 'numeric', year: 'numeric' } as const;

export function formatDateTime(time: number): string {
  return new Date(time).toLocaleString(locale(), {
    weekday: 'long',
    month: 'long',
    ...day,
    ...clock,
  });
}

export function formatDate(time: number): string {
  return new Date(time).toLocaleDateString(locale(), { month: 'short', ...day });
}

export function formatTime(time: number): string {
  return new Date(time).toLocaleTimeString(locale(), clock);
}

function unitsOf(milliseconds: number) {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return {
    day: Math.floor(seconds / 86_400),
    hour: Math.floor(seconds / 3600) % 24,
    minute: Math.floor(seconds / 60) % 60,
    second: seconds % 60,
  };
}

/** "1 hour, 5 minutes" */
export function formatDuration(milliseconds: number): string {
  const used = Object.entries(unitsOf(milliseconds)).filter(([, count]) => count > 0);
  const words = (used.length > 0 ? used : [['second', 0] as const]).map(([unit, count]) =>
    count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' }),
  );
  return new Intl.ListFormat(locale(), { type: 'unit' }).format(words);
}

/** "4:05", or "1:04:05" */
export function formatCountdown(milliseconds: number): string {
  const { day, hour, minute, second } = unitsOf(milliseconds);
  const hours = day * 24 + hour;
  const [first, ...rest] = hours > 0 ? [hours, minute, second] : [minute, second];
  return [first, ...rest.map((count) => String(count).padStart(2, '0'))].join(':');
}

export function formatGrade(grade: number, decimals = 2): string {
  return String(Number(grade.toFixed(decimals)));
}

export function formatFileSize(bytes: number): string {
  const [unit, size] =
    bytes < 1e6 ? ['kilobyte', Math.ceil(bytes / 1e3)] : ['megabyte', bytes / 1e6];
  return size.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}

/** `share` is from 0 to 1. */
export function formatPercent(share: number): string {
  return share.toLocaleString(locale(), { style: 'percent' });
}
