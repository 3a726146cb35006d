import type { Failure } from '../../src/domain/failure';

const UNKNOWN = 'An unknown error occured.';
const UNREACHABLE = 'Could not reach the server, check your internet connection.';

function reason(failure: Failure): string {
  return failure.userMessage ?? (failure.isUnreachable ? UNREACHABLE : UNKNOWN);
}

/** The words for a failed call, by what the student was doing. */
export const errors = {
  reason,

  login(failure: Failure): string {
    if (failure.status === 401) {
      return `${failure.userMessage ?? ''} Check your username or password and try again..`.trim();
    }
    const isServerFault = typeof failure.status === 'number' && failure.status >= 500;
    // Moodle's troubles come as 5xx too, and those the student can be told more about.
    const isExplained = failure.code?.startsWith('platform_') === true || failure.is('maintenance');
    return isServerFault && !isExplained ? UNKNOWN : reason(failure);
  },
  sessionSync: (failure: Failure) =>
    failure.userMessage ?? 'Could not sync user profile, an unknown error has occured.',
  enrol: (failure: Failure) =>
    failure.isUnreachable
      ? 'An Unknown error occured, check your internet connection.'
      : reason(failure),
  download: (failure: Failure) => `Could not download the file: ${reason(failure)}`,
  sendFile: (failure: Failure) =>
    `Could not send file to your telegram account, an unknown error occurred: ${reason(failure)}`,
  openAttempt: (failure: Failure) => `Could not access attempt: ${reason(failure)}`,
  saveAnswer: 'Could not update your answer on moodle.',
  submit: (failure: Failure) => `Could not submit your attempt: ${reason(failure)}`,
  reaction: (failure: Failure) => `Could not save your reaction: ${reason(failure)}`,
  explanation: (failure: Failure) =>
    `Could not get explanation from chatGPT, an error occurred: ${reason(failure)}`,
};
