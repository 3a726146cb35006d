export type Release = () => void;

/** First come, first served. Calling the result waits for a turn, and gives the way to end it. */
export function createMutex(): () => Promise<Release> {
  let last = Promise.resolve();
  return () =>
    new Promise((grant) => {
      last = last.then(() => new Promise((release) => grant(release)));
    });
}
