import PQueue from 'p-queue';
import { AppError, messageOf } from '../../errors';
import type { CoursePlatform } from '../platform';
import { createCampus, type CampusOptions } from './campus';
import { createContentReader } from './content/load-content';
import type { Content } from './content/model';
import { findDoubt, isSameSurvey, surveyFolder, type Survey } from './content/survey';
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
  /** Takes up a change that has stood still since the last call. It never throws. */
  refresh: () => Promise<void>;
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
    thenServe: (write) => turns.add(() => writeAndServe(write)),
  });
  const readContent = createContentReader(folder);
  let lastHold = '';
  const heldBack = () => lastHold || null;
  // Surveyed first, so that an edit made during the reading counts as a change.
  let served = await surveyFolder(folder);
  let content = await readContent();
  let campus = await createCampus({ ...options, folder: writer, heldBack, content });
  let latest = { survey: served, since: Date.now(), isRefused: false };
  for (const line of describeFindings(content)) report(line);
  if (content.courses.size === 0) report(`CONTENT_DIR ${folder} holds no courses yet.`);

  function hold(reason: string): void {
    if (reason !== lastHold) report(`Still serving the earlier content of ${folder}: ${reason}.`);
    lastHold = reason;
  }

  async function takeUpChange(): Promise<void> {
    const survey = await surveyFolder(folder);
    if (!isSameSurvey(survey, latest.survey)) {
      latest = { survey, since: Date.now(), isRefused: false };
      return;
    }
    if (latest.isRefused) return;
    if (isSameSurvey(survey, served)) {
      lastHold = '';
      return;
    }
    const doubt = findDoubt(served, survey);
    if (doubt && Date.now() - latest.since < DOUBT_MS) {
      hold(`${doubt}. If that is meant, it takes effect in ${DOUBT_MS / 1000} seconds`);
      return;
    }

    const next = await readContent();
    if (!isSameSurvey(survey, await surveyFolder(folder))) return;
    reportNews(next);
    if (isEmpty(next) && !isEmpty(content)) {
      latest.isRefused = true;
      hold('it now holds nothing to show');
      return;
    }
    await serve(survey, next);
  }

  async function writeAndServe(write: () => Promise<void>): Promise<void> {
    // Serving this write would also serve a copy that somebody has not finished.
    const before = await surveyFolder(folder);
    const hasStood = isSameSurvey(before, latest.survey) && Date.now() - latest.since >= DOUBT_MS;
    if (findDoubt(served, before) && !hasStood) throw new AppError('folder_busy');
    await write();
    const survey = await surveyFolder(folder);
    const next = await readContent();
    reportNews(next);
    await serve(survey, next);
  }

  function reportNews(next: Content): void {
    const known = new Set(describeFindings(content));
    for (const line of describeFindings(next)) if (!known.has(line)) report(line);
  }

  async function serve(survey: Survey, next: Content): Promise<void> {
    campus = await createCampus({ ...options, folder: writer, heldBack, content: next });
    [served, content, lastHold] = [survey, next, ''];
    report(`Read the changes in ${folder}. Problems: ${next.problems.length}.`);
  }

  return {
    platform: forwardTo(() => campus),
    refresh: () =>
      turns.add(takeUpChange).catch((error: unknown) => {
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
