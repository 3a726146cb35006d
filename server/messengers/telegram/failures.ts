import { GrammyError, HttpError } from 'grammy';
import { AppError, messageOf } from '../../errors';
import { retryAfter } from './client';

const TOKEN_IN_URL = /bot\d+:[\w-]+/g;

/** For the log. Only words are taken from an error: grammY's hold the URL, and so the token. */
export function describeFault(error: unknown): string {
  return explain(error).replace(TOKEN_IN_URL, 'bot<token>');
}

function explain(error: unknown): string {
  if (error instanceof HttpError) {
    const { code } = error.error as { code?: string };
    return code ? `${error.message} (${code})` : error.message;
  }
  if (isTokenRefused(error)) return `${error.message} Check TELEGRAM_BOT_TOKEN.`;
  if (error instanceof GrammyError && error.error_code === 409) {
    return `${error.message} Something else is using this bot; give each site its own.`;
  }
  return messageOf(error);
}

/** Telegram answers 404 to a token that is malformed, and 401 to one that is wrong. */
function isTokenRefused(error: unknown): error is GrammyError {
  return error instanceof GrammyError && [401, 404].includes(error.error_code);
}

function isChatUnknown({ description }: GrammyError): boolean {
  return /chat not found|can't initiate/i.test(description);
}

/** Telegram has many wordings for a `file_id` that it no longer takes, all of them a 400. */
export function isFileRefused(error: unknown): boolean {
  return error instanceof GrammyError && error.error_code === 400 && !isChatUnknown(error);
}

/** What to tell a student whose file was not sent. Errors that aren't Telegram's pass through. */
export function toSendFailure(error: unknown): unknown {
  const cause = new Error(describeFault(error));
  if (error instanceof HttpError) {
    // grammY also reports it this way when reading the file fails.
    if (error.error instanceof AppError) return error.error;
    return new AppError('telegram_unreachable', { cause });
  }
  if (!(error instanceof GrammyError)) return error;

  if (/user is deactivated/i.test(error.description)) {
    return new AppError('telegram_not_linked', {
      userMessage: 'Your Telegram account has been deleted. Connect another one.',
      params: { reason: 'deactivated' },
    });
  }
  if (isChatUnknown(error)) {
    return new AppError('telegram_blocked', {
      userMessage: 'The bot has no chat with you. Send it /start in Telegram, then retry.',
      params: { reason: 'noChat' },
    });
  }
  if (error.error_code === 403) return new AppError('telegram_blocked');
  if (error.error_code === 413) return new AppError('telegram_file_too_large');
  if (error.error_code === 429) return rateLimited(retryAfter(error) ?? 0);
  if (isTokenRefused(error)) {
    return new AppError('telegram_unreachable', {
      userMessage:
        "Telegram refuses this site's bot. Tell an administrator, and download the file for now.",
      params: { reason: 'botRefused' },
      cause,
    });
  }
  if (isFileRefused(error)) {
    return new AppError('telegram_unreachable', {
      userMessage: 'Telegram would not take this file. Download it instead.',
      params: { reason: 'fileRefused' },
      cause,
    });
  }
  return new AppError('telegram_unreachable', { cause });
}

function rateLimited(seconds: number): AppError {
  const minutes = Math.ceil(seconds / 60);
  return new AppError('telegram_rate_limited', {
    userMessage:
      minutes > 1 ? `Telegram is limiting messages. Try again in ${minutes} minutes.` : undefined,
    params: { retryAfter: seconds },
  });
}
