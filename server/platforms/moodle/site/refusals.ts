import { z } from 'zod';
import type { ErrorCode } from '#contract/error-codes';
import { AppError } from '../../../errors';

/** Moodle said no for a reason that only the caller can judge. Left alone, it is a 502. */
export class MoodleRefusal extends AppError {
  readonly errorcode: string;

  constructor(call: string, errorcode: string) {
    super('platform_error', { cause: new Error(`Moodle refused ${call}: ${errorcode}`) });
    this.errorcode = errorcode;
  }
}

export function isRefusal(error: unknown, ...errorcodes: string[]): error is MoodleRefusal {
  return error instanceof MoodleRefusal && errorcodes.includes(error.errorcode);
}

/** Unknown ids. Which of these comes depends on the table and on Moodle's version. */
export const MISSING = ['invalidrecord', 'invalidrecordunknown', 'invalidcoursemodule'];

const failure = z.object({ errorcode: z.string() });

/** Reasons that mean the same whichever call gave them. */
const meanings = new Map<string, ErrorCode>([
  ['invalidlogin', 'invalid_credentials'],
  ['noguest', 'invalid_credentials'],
  ['invalidtoken', 'session_ended'],
  ['wsaccessuserdeleted', 'session_ended'],
  ['wsaccessusernologin', 'session_ended'],
  ['wsaccessusersuspended', 'session_ended'],
  ['wsaccessuserunconfirmed', 'session_ended'],
  ['sitemaintenance', 'maintenance'],
  ['upgraderunning', 'maintenance'],
  ['cannotcreatetoken', 'platform_service_off'],
  ['enablewsdescription', 'platform_service_off'],
  ['servicenotavailable', 'platform_service_off'],
]);

/** What the student has to settle on Moodle's own pages first. */
const chores = new Map<string, { code: ErrorCode; userMessage?: string }>([
  ['forcepasswordchangenotice', { code: 'password_change_required' }],
  ['passwordisexpired', { code: 'password_change_required' }],
  ['restoredaccountresetpassword', { code: 'password_change_required' }],
  ['wsaccessuserexpired', { code: 'password_change_required' }],
  ['sitepolicynotagreed', { code: 'policy_not_accepted' }],
  [
    'usernotfullysetup',
    {
      code: 'activity_unavailable',
      userMessage: 'Moodle wants you to complete your profile. Do that there first.',
    },
  ],
  [
    'usernotconfirmed',
    {
      code: 'activity_unavailable',
      userMessage: 'Confirm your Moodle account first, with the link that it emailed you.',
    },
  ],
]);

/** The failure that a reply holds, if any: Moodle sends them with HTTP 200. */
export function refusalIn(reply: unknown, call: string, siteUrl: string): AppError | null {
  const errorcode = failure.safeParse(reply).data?.errorcode;
  if (errorcode === undefined) return null;
  const chore = chores.get(errorcode);
  if (chore) {
    const params = { link: `${siteUrl}/login/index.php` };
    return new AppError(chore.code, { userMessage: chore.userMessage, params });
  }
  const code = meanings.get(errorcode);
  return code ? new AppError(code) : new MoodleRefusal(call, errorcode);
}
