import { messageOf } from '../../errors';
import type { CoursePlatform } from '../platform';
import { createCampus, type CampusOptions } from './campus';
import { loadContentGently } from './content/load-content';
import type { Content } from './content/model';
import { findDoubt, isSameSurvey, surveyFolder } from './content/survey';
import { describeFindings } from './problems';

/** How long a change that looks unfinished must stand before it is believed. */
export const DOUBT_MS = 30_000;

interface LiveCampusOptions extends Omit<CampusOptions, 'content'> {
  folder: string;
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
  const { folder, report } = options;
  // Surveyed first, so that an edit made during the reading counts as a change.
  let served = await surveyFolder(folder);
  let content = await loadContentGently(folder);
  let campus = await createCampus({ ...options, content });
  let latest = { survey: served, since: Date.now(), isRefused: false };
  let lastHold = '';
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

    const next = await loadContentGently(folder);
    if (!isSameSurvey(survey, await surveyFolder(folder))) return;
    const known = new Set(describeFindings(content));
    for (const line of describeFindings(next)) if (!known.has(line)) report(line);
    if (isEmpty(next) && !isEmpty(content)) {
      latest.isRefused = true;
      hold('it now holds nothing to show');
      return;
    }
    campus = await createCampus({ ...options, content: next });
    [served, content, lastHold] = [survey, next, ''];
    report(`Read the changes in ${folder}. Problems: ${next.problems.length}.`);
  }

  return {
    platform: forwardTo(() => campus),
    refresh: () =>
      takeUpChange().catch((error: unknown) => {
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
