import { nameOfState } from '../chart/describe';
import { describeFault, type Fault } from '../faults';
import { MASK } from '../protocol';
import { coverageOf } from './coverage';
import { machines } from './machines';
import { isRunning, snapshotOf, type Recording, type WatchedActor } from './record';
import type { Entry } from './walk';

interface Circumstances {
  savedAt: Date;
  browser: string;
  appWidth: number;
  faults: Fault[];
}

const WHO_WIDTH = 14;
const INDENT = ' '.repeat('00:00:00.000  '.length + WHO_WIDTH + 1);

/** Plain text, which any tracker takes. It is made of reports alone, so it is masked as they are. */
export function writeWalk({ walk, walked, actors }: Recording, about: Circumstances): string {
  const running = actors.filter((actor) => isRunning(actor) && machines.has(actor.name));
  const dropped = walk.dropped > 0 ? [`(${walk.dropped} earlier steps were dropped.)`] : [];
  return [
    section('A walk through Rounds', [
      `Saved: ${about.savedAt.toISOString()}`,
      `Browser: ${about.browser}`,
      `Width of the app: ${about.appWidth} px`,
      `Passwords, codes, keys and tokens are written as ${MASK}. Names, questions and answers are not.`,
    ]),
    section('Steps (times in UTC)', [...dropped, ...walk.entries.map(writeEntry)]),
    section('Faults still waiting', about.faults.map(writeFault)),
    section('Running at the end', running.map(writeActor)),
    section(
      'Coverage',
      [...machines.values()]
        .filter(({ id }) => walked[id])
        .flatMap((machine) => {
          const coverage = coverageOf(machine, walked[machine.id]);
          return [
            `${machine.id}: ${coverage.walked} of ${coverage.total} transitions walked`,
            ...coverage.left.map(({ name }) => `  not yet  ${name}`),
          ];
        }),
    ),
  ].join('\n');
}

function section(title: string, lines: string[]): string {
  return [title, '-'.repeat(title.length), ...(lines[0] ? lines : ['None.']), ''].join('\n');
}

function writeEntry({ at, who, what, payload, times }: Entry): string {
  const time = new Date(at).toISOString().slice(11, -1);
  const repeats = times ? ` (the last of ${times} in a row)` : '';
  const line = `${time}  ${who.padEnd(WHO_WIDTH)} ${what}${repeats}`;
  return payload ? `${line}\n${INDENT}${payload}` : line;
}

function writeFault({ kind, path, isLasting }: Fault): string {
  return `${isLasting ? 'Every' : 'Next'} call${path && ` to ${path}`}: ${describeFault(kind)}`;
}

function writeActor(actor: WatchedActor): string {
  const { value, context } = snapshotOf(actor) ?? {};
  const line = `${actor.name}: ${nameOfState(value) || 'running'}`;
  const json = JSON.stringify(context ?? {});
  return json === '{}' ? line : `${line}\n  ${json}`;
}

export function saveWalk(recording: Recording, about: Circumstances): void {
  const link = document.createElement('a');
  const stamp = about.savedAt.toISOString().slice(0, 19).replace(/[T:]/g, '-');
  link.download = `rounds-walk-${stamp}.txt`;
  // The mark tells Windows editors that the text is UTF-8.
  link.href = URL.createObjectURL(new Blob(['\uFEFF', writeWalk(recording, about)]));
  link.click();
  URL.revokeObjectURL(link.href);
}
