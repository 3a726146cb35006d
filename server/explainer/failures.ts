import { AppError } from '../errors';

const userMessages = {
  unreachable: 'The AI service could not be reached. Try again in a few minutes.',
  busy: 'The AI service is busy. Try again in a minute.',
  timeout: 'The AI service took too long. Try again in a few minutes.',
  keyRefused: "The AI service refuses this site's key. Tell an administrator.",
  forbidden: 'The AI service does not allow this site to use it. Tell an administrator.',
  noCredit: "This site's AI account is out of credit. Tell an administrator.",
  badSettings: "The AI service does not accept this site's settings. Tell an administrator.",
  questionTooLong: 'This question is too long for the AI service.',
  declined: 'The AI service declined to explain this question.',
  cutShort: 'The explanation ran too long and was cut short.',
  brokeOff: 'The AI service broke off before the end. Try again.',
  empty: 'The AI service gave an empty answer. Try again.',
  serviceError: 'The AI service answered with an error. Try again in a few minutes.',
  stopping: 'The server is restarting. Try again in a moment.',
};

export type FailureReason = keyof typeof userMessages;

/** `detail` goes to the operator's log, and must hold no secret. */
export function explainerFailure(reason: FailureReason, detail?: string): AppError {
  return new AppError('explainer_failed', {
    userMessage: userMessages[reason],
    params: { reason },
    cause: detail === undefined ? undefined : new Error(detail),
  });
}
