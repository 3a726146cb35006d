/** Text that is still being written. Each reader gets all of it, from the start, at their own pace. */
export interface LiveText extends AsyncIterable<string> {
  /** Resolves when the writing is over, however it went. Readers are told of a failure. */
  ended: Promise<void>;
}

/** Runs `produce` to its end, whether or not anyone is still reading. */
export function createLiveText(
  produce: (write: (text: string) => void) => Promise<void>,
): LiveText {
  let text = '';
  let outcome: { failed: false } | { failed: true; error: unknown } | undefined;
  const waiting: (() => void)[] = [];

  function wakeReaders(): void {
    for (const wake of waiting.splice(0)) wake();
  }

  const ended = produce((more) => {
    text += more;
    wakeReaders();
  })
    .then(
      () => (outcome = { failed: false }),
      (error: unknown) => (outcome = { failed: true, error }),
    )
    .then(wakeReaders);

  return {
    ended,
    async *[Symbol.asyncIterator]() {
      let read = 0;
      while (read < text.length || !outcome) {
        if (read === text.length) {
          await new Promise<void>((wake) => waiting.push(wake));
          continue;
        }
        const unread = text.slice(read);
        read = text.length;
        yield unread;
      }
      if (outcome.failed) throw outcome.error;
    },
  };
}
