import type { PasswordChange, PasswordReset } from '#contract/profile';
import { AppError, hasCode } from '../../errors';
import { digest } from '../../security/digest';
import { StoreLimiter, type Allowance } from '../../store/limiter';
import { findUserOfChat } from '../../store/telegram-links';
import { rosterOf, type PeopleParts } from '../admin/campus';
import type { Caller } from '../sessions';
import type { Sender } from '../../messengers/messenger';
import { changePassword, checkNewPassword } from './passwords';

const WRONG_CODES: Allowance = { points: 5, duration: 15 * 60 };

/** A student's own change or reset of a password that Rounds keeps. */
export function createOwnPasswordService(
  { store, platform, sessions }: PeopleParts,
  redeemResetCode: (code: string) => Promise<Sender | null>,
) {
  const wrongCodes = new StoreLimiter(store, WRONG_CODES);

  return {
    async change(caller: Caller, { current, password }: PasswordChange, address: string) {
      const roster = rosterOf(platform);
      const { account, sessionId } = caller;
      checkNewPassword(password);
      // As a sign-in, so that wrong passwords count against the same limit.
      await sessions
        .authenticate({ username: account.username, password: current }, address)
        .catch((error: unknown) => {
          throw hasCode(error, 'invalid_credentials') ? new AppError('password_wrong') : error;
        });
      await changePassword(store, roster, { account, password, keptSession: sessionId });
    },

    /** A wrong code, an unknown name and somebody else's name are refused alike. */
    async reset({ username: typed, code, password }: PasswordReset, address: string) {
      const roster = rosterOf(platform);
      checkNewPassword(password);
      const username = typed.normalize('NFKC').toLowerCase();
      if (!(await wrongCodes.tryConsume(`reset:${digest(username, address)}`))) {
        throw new AppError('too_many_requests');
      }
      const sender = await redeemResetCode(code);
      const user = sender && (await findUserOfChat(store, sender.chatId, username));
      const account = user && (await roster.get(user.account_id));
      if (!account || account.isDisabled) throw new AppError('reset_code_invalid');
      await changePassword(store, roster, { account, password });
    },
  };
}
