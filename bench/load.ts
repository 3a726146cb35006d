import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, Command, InvalidArgumentError } from 'commander';
import { QUESTIONS } from './load/campus';
import { findCeiling } from './load/ceiling';
import { describeHolds, isBrief, measureHolds } from './load/holds';
import { describeLargeFolder, measureLargeFolder } from './load/large-folder';
import { countFirstScreen, countMoodleCalls } from './load/moodle-calls';
import { countReminders } from './load/reminders';
import {
  describeCalls,
  describeFirstScreen,
  describeMethod,
  describeReminders,
  describeRun,
  findMisses,
  MAX_FIRST_SCREEN_REQUESTS,
} from './load/report';
import { runScenario, type Scenario } from './load/scenario';
import { describeStorage, isStorageMet, measureStorage } from './load/storage';

/** On the checkout's disk, since the temporary folder may be memory, where nothing is durable. */
const WORK_ROOT = fileURLToPath(new URL('../node_modules/.cache', import.meta.url));

function count(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('Give 1 to 99999.');
  return Number(text);
}

const parts = { exam, ceiling, storage: attemptSize, moodle, holds, folder: largeFolder };

const command = new Command('npm run bench:load --')
  .description('Load a server of its own on loopback. The defaults are the stated targets.')
  .addArgument(new Argument('[parts...]', 'which to run, if not all').choices(Object.keys(parts)))
  .option('--students <count>', 'how many start the quiz', count, 2000)
  .option('--start-seconds <count>', 'within how long', count, 60)
  .option('--rate <count>', 'saves a second, after that', count, 500)
  .option('--save-seconds <count>', 'for how long', count, 60)
  .option('--earlier <count>', "each student's stored attempts in the second run", count, 10)
  .option('--storage-postgres <url>', "an empty database, to measure an attempt's size there too")
  .option('--ceiling-postgres <url>', 'another, to find the most saves on two servers too')
  .parse();
const scenario = command.opts<Scenario & { storagePostgres?: string; ceilingPostgres?: string }>();
if (scenario.rate * scenario.saveSeconds > scenario.students * QUESTIONS) {
  command.error('That is more saves than these students have questions.');
}

mkdirSync(WORK_ROOT, { recursive: true });
const folder = mkdtempSync(join(WORK_ROOT, 'load-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

async function exam(): Promise<void> {
  console.log(describeMethod(scenario, folder));
  for (const earlier of [0, scenario.earlier]) {
    console.log(`\nWith ${earlier * scenario.students} finished attempts already stored`);
    const run = await runScenario({ ...scenario, earlier }, join(folder, `campus-${earlier}`));
    console.log(describeRun(run));
    if (findMisses(run).length > 0) process.exitCode = 1;
  }
}

async function ceiling(): Promise<void> {
  console.log('\nThe most saves a second, on one server and SQLite');
  for await (const line of findCeiling(join(folder, 'ceiling'))) console.log(line);
  if (!scenario.ceilingPostgres) return;
  console.log('\nThe same on two servers and PostgreSQL');
  const steps = findCeiling(join(folder, 'ceiling-postgres'), scenario.ceilingPostgres);
  for await (const line of steps) console.log(line);
}

async function attemptSize(): Promise<void> {
  const storage = await measureStorage(join(folder, 'storage'));
  console.log(`\n${describeStorage(storage, 'SQLite')}`);
  if (!isStorageMet(storage)) process.exitCode = 1;
  if (scenario.storagePostgres) {
    const cost = await measureStorage(join(folder, 'storage-postgres'), scenario.storagePostgres);
    console.log(`\n${describeStorage(cost, 'PostgreSQL')}`);
  }
}

async function moodle(): Promise<void> {
  console.log(`\n${describeCalls(await countMoodleCalls(join(folder, 'moodle')))}`);

  const firstScreen = await countFirstScreen(join(folder, 'first-screen'));
  console.log(`\n${describeFirstScreen(firstScreen)}`);
  if (firstScreen.requests > MAX_FIRST_SCREEN_REQUESTS) process.exitCode = 1;

  console.log(`\n${describeReminders(await countReminders())}`);
}

async function holds(): Promise<void> {
  const measured = await measureHolds(join(folder, 'holds'));
  console.log(`\n${describeHolds(measured)}`);
  if (![...measured.values()].every(isBrief)) process.exitCode = 1;
}

async function largeFolder(): Promise<void> {
  const cost = await measureLargeFolder(join(folder, 'large'));
  console.log(`\n${describeLargeFolder(cost)}`);
  if (!isBrief(cost.hold)) process.exitCode = 1;
}

for (const [name, run] of Object.entries(parts)) {
  if (command.args.length === 0 || command.args.includes(name)) await run();
}
