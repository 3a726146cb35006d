import { z } from 'zod';
import { API_LEVEL } from '#contract/constants';
import type { Finding } from '#contract/status';
import type { Credentials } from '#contract/users';
import type { ErrorCode } from '#contract/error-codes';
import { AppError, hasCode, messageOf } from '../../errors';
import { htmlToText } from '../../html/text';
import type { Account } from '../platform';
import { createQuizzes, unsupportedRules } from './attempts/quizzes';
import { tryDownload } from './diagnose-download';
import { checkSignOn } from './diagnose-sign-on';
import { createAccounts, type SiteInfo } from './site/accounts';
import { BATCH, createClient, normalAddress } from './site/client';
import type { MoodleClient, PublicConfig } from './site/client';
import { UnlistedHost } from './site/object-storage';
import { USER_AGENT } from './site/transport';

const OLDEST_VERSION = 2022112800;
const MAX_CLOCK_DIFFERENCE_MS = 30_000;
const MAX_QUIZZES_CHECKED = 50;

/** Each entry is one need, which any of its functions meets. */
const NEEDED_FUNCTIONS = [
  ['core_course_get_categories'],
  ['core_course_get_contents'],
  ['core_course_get_course_module_by_instance'],
  ['core_course_get_courses_by_field'],
  ['core_enrol_get_users_courses'],
  ['core_user_get_user_preferences'],
  ['enrol_self_enrol_user'],
  ['mod_page_get_pages_by_courses'],
  ['mod_quiz_get_attempt_access_information'],
  ['mod_quiz_get_attempt_review'],
  ['mod_quiz_get_attempt_summary'],
  ['mod_quiz_get_quiz_access_information'],
  ['mod_quiz_get_quizzes_by_courses'],
  ['mod_quiz_get_user_quiz_attempts', 'mod_quiz_get_user_attempts'],
  ['mod_quiz_process_attempt'],
  ['mod_quiz_start_attempt'],
];

/** By what fails without them. Ordinary quizzes and files still work. */
const WANTED_FUNCTIONS = {
  'the first screen, the agenda, grades, forums and assignments': [BATCH],
  'deadlines and their reminders': [
    'core_calendar_get_action_events_by_course',
    'core_calendar_get_action_events_by_timesort',
    'mod_assign_get_assignments',
    'mod_assign_get_submission_status',
  ],
  'the agenda': [
    'core_calendar_get_calendar_event_by_id',
    'core_calendar_get_calendar_events',
    'core_group_get_course_user_groups',
  ],
  'announcements and forums': [
    'mod_forum_get_discussion_posts',
    'mod_forum_get_forum_discussions',
    'mod_forum_get_forums_by_courses',
  ],
  grades: [
    'gradereport_overview_get_course_grades',
    'gradereport_user_get_grade_items',
    'gradereport_user_get_grades_table',
  ],
  books: ['mod_book_get_books_by_courses'],
  'course search': ['core_course_search_courses'],
  'ticking an activity as done': ['core_completion_update_activity_completion_status_manually'],
  'checked questions and sequential quizzes': [
    'mod_quiz_get_attempt_data',
    'mod_quiz_view_attempt',
  ],
  "removing an essay's file": ['core_files_delete_draft_files'],
};

const ENABLE_PLUGINS = 'Ask the administrator to enable the plugins that these belong to.';
const SWITCH_ON =
  'Ask the administrator to tick "Enable web services" and "Enable web services for mobile ' +
  'devices" under Site administration > Advanced features.';
const TRY_LATER = 'Run this again when the maintenance is over.';
const ONE_SIGN_IN = "Sign in once on Moodle's own pages with this account, then run this again.";

const adviceFor: Partial<Record<ErrorCode, string>> = {
  platform_unreachable: 'Check the address, and that this server may connect to it.',
  platform_timeout: 'Check the address, and that no firewall drops the requests.',
  platform_error:
    "Use the address of Moodle's front page, as its administrator set it. A firewall must let " +
    'this server reach /login/token.php, /lib/ajax/service-nologin.php and /webservice/. Its ' +
    `User-Agent is "${USER_AGENT}".`,
  platform_service_off:
    `${SWITCH_ON} Students also need the capabilities webservice/rest:use and ` +
    'moodle/webservice:createmobiletoken.',
  invalid_credentials:
    'Use an account that has a Moodle password, or see Status as an administrator.',
  maintenance: TRY_LATER,
  password_change_required: ONE_SIGN_IN,
  policy_not_accepted: ONE_SIGN_IN,
};

const ok = (text: string): Finding => ({ level: 'ok', text });
const warning = (text: string, advice: string): Finding => ({ level: 'warning', text, advice });
const problem = (text: string, advice?: string): Finding => ({ level: 'problem', text, advice });

/** Whether a site will work. It only reads: no attempt is started and nobody is enrolled. */
export async function diagnose(
  url: string,
  who?: Credentials | Account,
  fileHosts?: string[],
): Promise<Finding[]> {
  const client = createClient({ url: normalAddress(url), fileHosts });
  const findings: Finding[] = [];
  try {
    findings.push(...checkSite(client, await client.readPublicConfig()));
    if (!who || findings.some(({ level }) => level === 'problem')) return findings;

    const accounts = createAccounts(client);
    const account = 'password' in who ? await accounts.signIn(who.username, who.password) : who;
    findings.push(ok(`Signed in as ${account.username}.`));
    const info = await accounts.readSiteInfo(account);
    findings.push(...checkService(info));
    findings.push(await checkDownload(client, account, info));
    findings.push(await checkCategories(client, account));
    findings.push(...(await checkQuizzes(client, account)));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const shown = hasCode(error, 'maintenance')
      ? 'Moodle is closed for maintenance.'
      : causeOf(error);
    findings.push(problem(shown, adviceFor[error.code]));
  }
  return findings;
}

function causeOf(error: AppError): string {
  return error.cause ? `${messageOf(error.cause)}.` : error.message;
}

function checkSite({ url, clock }: MoodleClient, config: PublicConfig): Finding[] {
  const findings = [ok(`Moodle answers: ${htmlToText(config.sitename)}.`)];
  if (URL.canParse(config.wwwroot) && normalAddress(config.wwwroot) !== url) {
    const advice = `Set MOODLE_URL=${config.wwwroot}, or pictures and files will not load.`;
    findings.push(problem('Moodle knows itself by another address.', advice));
  }
  findings.push(
    config.enablewebservices && config.enablemobilewebservice
      ? ok('The mobile web service is on.')
      : problem('The mobile web service is off.', SWITCH_ON),
  );
  if (config.maintenanceenabled) {
    findings.push(problem('Moodle is closed for maintenance.', TRY_LATER));
  }
  findings.push(...checkSignOn(url, config));
  if (url.startsWith('http:')) {
    const advice = 'Use https:// unless Moodle is on this machine or a private network.';
    findings.push(warning("Students' passwords would reach Moodle unencrypted.", advice));
  }
  if (Math.abs(clock.aheadMs()) > MAX_CLOCK_DIFFERENCE_MS) {
    const text = `The two servers' clocks differ by ${Math.round(Math.abs(clock.aheadMs()) / 1000)} s.`;
    findings.push(warning(text, 'Countdowns are corrected for it, but have the wrong one set.'));
  }
  return findings;
}

function checkService({ release = 'of unknown version', ...info }: SiteInfo): Finding[] {
  const offered = new Set(info.functions.map(({ name }) => name));
  const missing = NEEDED_FUNCTIONS.filter((names) => !names.some((name) => offered.has(name)));
  const gaps = Object.entries(WANTED_FUNCTIONS).flatMap(([feature, names]) => {
    const lacking = names.filter((name) => !offered.has(name));
    const text = `The mobile service lacks ${lacking.join(', ')}, so ${feature} will not work.`;
    return lacking.length > 0 ? warning(text, ENABLE_PLUGINS) : [];
  });
  if (missing.length > 0) {
    const names = missing.map((one) => one.join(' or ')).join(', ');
    gaps.unshift(problem(`The mobile service lacks ${names}.`, ENABLE_PLUGINS));
  }
  return [
    Number.parseInt(info.version ?? '') < OLDEST_VERSION
      ? problem(`Moodle ${release} is older than 4.1.`, 'Ask the administrator to upgrade it.')
      : ok(`Moodle ${release}.`),
    ...(gaps.length > 0 ? gaps : [ok('Every function that Rounds needs is offered.')]),
  ];
}

async function checkDownload(
  client: MoodleClient,
  account: Account,
  info: SiteInfo,
): Promise<Finding> {
  if (!info.downloadfiles) {
    return problem(
      'The mobile service does not allow downloads.',
      'Ask the administrator to tick "Can download files" for the Moodle mobile web service.',
    );
  }
  try {
    const name = await tryDownload(client, account);
    if (name !== null) return ok(`Files can be downloaded. Tried: ${name}.`);
    const advice = 'Run this again with an account that has a file in one of its courses.';
    return warning('No download was tried, since this account has no file to try.', advice);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    const advice =
      error instanceof UnlistedHost
        ? `If the site keeps its files there, add ${error.origin} to MOODLE_FILE_HOSTS.`
        : 'This server must be able to reach /webservice/pluginfile.php, and any host that it ' +
          "redirects to. Check also that the file opens on Moodle's own pages.";
    return problem(`A download failed. ${causeOf(error)}`, advice);
  }
}

async function checkCategories(client: MoodleClient, account: Account): Promise<Finding> {
  const list = z.array(z.unknown());
  const { length } = await client.call(account, 'core_course_get_categories', {}, list);
  if (length > 0) return ok(`Categories that this account sees: ${length}.`);
  const advice = 'Ask the administrator to give students moodle/category:viewcourselist.';
  return problem('This account sees no categories, so it could reach no course.', advice);
}

async function checkQuizzes(client: MoodleClient, account: Account): Promise<Finding[]> {
  const quizzes = createQuizzes(client);
  const checked = (await quizzes.list(account)).slice(0, MAX_QUIZZES_CHECKED);
  const barred: string[] = [];
  for (const quiz of checked) {
    const access = await quizzes.readAccess(account, String(quiz.id));
    const rules = unsupportedRules({ apiLevel: API_LEVEL }, quiz, access);
    if (rules.length > 0) barred.push(`${htmlToText(quiz.name)} (${rules.join(', ')})`);
  }
  const counts = `${checked.length - barred.length} of ${checked.length}`;
  const findings = [ok(`Quizzes checked that can be taken in Rounds: ${counts}.`)];
  if (barred.length > 0) {
    const advice = "Students are sent to Moodle's own pages for them.";
    findings.push(
      warning(`These have rules that Rounds can't follow: ${barred.join('; ')}.`, advice),
    );
  }
  return findings;
}
