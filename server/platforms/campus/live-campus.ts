import PQueue from 'p-queue';
import { AppError, messageOf } from '../../errors';
import type { CoursePlatform } from '../platform';
import { createCampus, type CampusOptions } from './campus';
import { readContent } from './content/load-content';
import type { Content } from './content/model';
import { EVERYWHERE, findDoubt, surveyFolder, type Survey } from './content/survey';
import { createWatcher, type Watcher } from './content/watcher';
import { createFolder } from './folder/folder';
import { describeFindings } from './problems';

/** How long a change that looks unfinished must stand before it is believed. */
export const DOUBT_MS = 30_000;

interface LiveCampusOptions extends Omit<CampusOptions, 'content' | 'folder'> {
  folder: string;
  isReadOnly?: boolean;
  /** Takes each line for the operator. */
  report: (line: string) => void;
}

export interface LiveCampus {
  platform: CoursePlatform;
  /**
   * Takes up a change that has stood still since the last call. Unless it `sweeps` the whole folder,
   * it looks only where the system has reported a change. It never throws.
   */
  refresh: (options?: { sweeps: boolean }) => Promise<void>;
  /** Listens for those reports, until the returned function is called. */
  listen: () => () => void;
}

/** A campus that follows its folder. Each call sees one whole reading of it, old or new. */
export async function openLiveCampus(options: LiveCampusOptions): Promise<LiveCampus> {
  const { store, folder, isReadOnly, report } = options;
  // So that the folder is never read in the middle of a write of our own.
  const turns = new PQueue({ concurrency: 1 });
  const writer = createFolder({
    store,
    location: folder,
    isReadOnly,
    list: (path) => surveyFolder(folder, latest.survey, [path]),
    thenServe: (paths, write) => turns.add(() => writeAndServe(paths, write)),
  });
  let lastHold = '';
  const heldBack = () => lastHold || null;
  // Surveyed first, so that an edit made during the reading counts as a change.
  let served = await surveyFolder(folder);
  let content = await readContent(served);
  let campus = await createCampus({ ...options, folder: writer, heldBack, content });
  let latest = { survey: served, since: Date.now(), isRefused: false };
  let watcher: Watcher | undefined;
  /** The paths that are looked at until their change is served, with the count of looks at each report. */
  const reported = new Map<string, number>();
  let looks = 0;
  /** A sweep found what nobody reported, so only sweeps can tell when it has stopped changing. */
  let needsSweeps = false;
  for (const line of describeFindings(content)) report(line);
  if (content.courses.size === 0) report(`CONTENT_DIR ${folder} holds no courses yet.`);

  function hold(reason: string): void {
    if (reason !== lastHold) report(`Still serving the earlier content of ${folder}: ${reason}.`);
    lastHold = reason;
  }

  /** Brings `latest` up to date, and says whether the folder is as it was at the last look. */
  async function look(sweeps: boolean): Promise<boolean> {
    looks++;
    const before = latest.survey;
    let survey = reported.size > 0 ? await surveyFolder(folder, before, reported.keys()) : before;
    if (sweeps || needsSweeps || !watcher) {
      const { stamp } = survey;
      survey = await surveyFolder(folder, survey, [EVERYWHERE]);
      needsSweeps ||= survey.stamp !== stamp;
    }
    watcher?.follow(survey);
    const isSame = survey.stamp === before.stamp;
    latest = isSame ? { ...latest, survey } : { survey, since: Date.now(), isRefused: false };
    return isSame;
  }

  /** The last look saw what is served. A report that came after it began is still to be looked at. */
  function settle(): void {
    for (const [path, during] of reported) if (during < looks) reported.delete(path);
    [needsSweeps, lastHold] = [false, ''];
  }

  async function takeUpChange(sweeps: boolean): Promise<void> {
    if (!sweeps && (needsSweeps || reported.size === 0)) return;
    if (!(await look(sweeps)) || latest.isRefused) return;
    const { survey, since } = latest;
    if (survey.stamp === served.stamp) {
      settle();
      return;
    }
    const doubt = findDoubt(served, survey);
    if (doubt && Date.now() - since < DOUBT_MS) {
      hold(`${doubt}. If that is meant, it takes effect in ${DOUBT_MS / 1000} seconds`);
      return;
    }

    const next = await readContent(survey);
    if (!(await look(false))) return;
    reportNews(next);
    if (isEmpty(next) && !isEmpty(content)) {
      latest.isRefused = true;
      hold('it now holds nothing to show');
      return;
    }
    await serve(survey, next);
  }

  async function writeAndServe(paths: string[], write: () => Promise<void>): Promise<void> {
    for (const path of paths) reported.set(path, looks);
    // Serving this write would also serve a copy that somebody has not finished.
    const hasStood = (await look(false)) && Date.now() - latest.since >= DOUBT_MS;
    if (findDoubt(served, latest.survey) && !hasStood) throw new AppError('folder_busy');
    await write();
    await look(false);
    const next = await readContent(latest.survey);
    reportNews(next);
    await serve(latest.survey, next);
  }

  function reportNews(next: Content): void {
    const known = new Set(describeFindings(content));
    for (const line of describeFindings(next)) if (!known.has(line)) report(line);
  }

  async function serve(survey: Survey, next: Content): Promise<void> {
    campus = await createCampus({ ...options, folder: writer, heldBack, content: next });
    [served, content] = [survey, next];
    settle();
    report(`Read the changes in ${folder}. Problems: ${next.problems.length}.`);
  }

  return {
    platform: forwardTo(() => campus),
    listen() {
      watcher = createWatcher((path) => reported.set(path, looks));
      watcher.follow(latest.survey);
      return watcher.close;
    },
    refresh: ({ sweeps } = { sweeps: true }) =>
      turns
        .add(() => takeUpChange(sweeps))
        .catch((error: unknown) => {
          hold(`it could not be read (${messageOf(error)})`);
        }),
  };
}

function isEmpty({ courses }: Content): boolean {
  const sections = [...courses.values()].flatMap((course) => course.sections);
  return sections.every(({ modules }) => modules.length === 0);
}

type Method = (...args: unknown[]) => unknown;

function forwardTo(current: () => CoursePlatform): CoursePlatform {
  const members = Object.entries(current()).map(([name, member]: [string, unknown]) => {
    const forward: Method = (...args) => (Reflect.get(current(), name) as Method)(...args);
    return [name, typeof member === 'function' ? forward : member];
  });
  return Object.fromEntries(members) as CoursePlatform;
}
