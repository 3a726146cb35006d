import type { Journey } from './journeys';
import type { Step } from './phone';

interface Row {
  label: string;
  step: keyof Journey;
  measure: keyof Step;
  /** How many times sooner than Moodle's own pages. */
  sooner?: number;
  atMost?: number;
}

const rows: Row[] = [
  { label: 'Login, empty cache: usable, ms', step: 'login', measure: 'visibleMs', sooner: 3 },
  { label: 'Login: settled, ms', step: 'login', measure: 'settledMs', sooner: 4 },
  { label: 'Login: kB in all', step: 'login', measure: 'kilobytes', atMost: 199 },
  { label: 'Installed, to what is due: shown, ms', step: 'due', measure: 'visibleMs', sooner: 2 },
  { label: 'Installed, to what is due: settled, ms', step: 'due', measure: 'settledMs' },
  { label: 'Course, visited before: shown, ms', step: 'course', measure: 'visibleMs', sooner: 5 },
  { label: 'Course, visited before: settled, ms', step: 'course', measure: 'settledMs' },
  { label: 'Start: first question, ms', step: 'start', measure: 'visibleMs', sooner: 1.5 },
  { label: 'Start: settled, ms', step: 'start', measure: 'settledMs', sooner: 2 },
  { label: 'Continue: first question, ms', step: 'continue', measure: 'visibleMs', sooner: 4 },
  {
    label: 'Reopen, installed: first question, ms',
    step: 'reopen',
    measure: 'visibleMs',
    sooner: 1,
  },
  { label: 'Reopen, installed: settled, ms', step: 'reopen', measure: 'settledMs' },
  { label: 'Answer and submit 20: ms', step: 'sit', measure: 'visibleMs', sooner: 5 },
  { label: 'Answer and submit 20: kB', step: 'sit', measure: 'kilobytes', sooner: 5 },
];

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

const verdict = (target: string, isMet: boolean) => `${target}: ${isMet ? 'met' : 'MISSED'}`;

export function printJourneys(rounds: Journey[], moodle: Journey[]): void {
  const table = rows.map(({ label, step, measure, sooner, atMost }) => {
    const of = (journeys: Journey[]) =>
      Math.round(median(journeys.map((one) => one[step][measure])));
    const [ours, theirs] = [of(rounds), of(moodle)];
    const isCompared = moodle.length > 0;
    const targets = [
      atMost !== undefined && verdict(`at most ${atMost}`, ours <= atMost),
      sooner !== undefined && isCompared && verdict(`${sooner}x`, theirs / ours >= sooner),
    ];
    const comparison = isCompared && { Moodle: theirs, ratio: Number((theirs / ours).toFixed(1)) };
    return [label, { Rounds: ours, ...comparison, target: targets.find(Boolean) ?? '' }] as const;
  });
  console.table(Object.fromEntries(table));
}

export function printTaps(short: number[], long: number[]): void {
  const [few, many] = [median(short), median(long)];
  console.log(
    `Tap to paint: ${few.toFixed(0)} ms with 10 questions, ${many.toFixed(0)} ms with 200. ` +
      `${verdict('Under 100 ms', Math.max(few, many) < 100)}.`,
  );
}
