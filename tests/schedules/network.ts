const SMOOTH = { kind: 'delivered', outMs: 10, backMs: 10 };

/**
 * A link on which each call meets the next of `fates`, while it is bad. `carryOut` answers with
 * `{ status, headers, body }`, or rejects if the connection breaks. A request that has left goes
 * on its way even if its sender gives up or crashes.
 */
export function createLink(clock, fates) {
  let calls = 0;
  let isBad = false;
  let lastArrival = 0;

  function send({ sender, signal, carryOut }) {
    const { kind, outMs, backMs, againMs } = isBad ? fates[calls++ % fates.length] : SMOOTH;
    if (isBad)
      lastArrival = Math.max(
        lastArrival,
        clock.now() + outMs + (kind === 'repeated' ? againMs : 0),
      );
    return new Promise((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason));
      const breakOff = () => clock.after(backMs, sender, () => reject(new TypeError('No network')));
      const reply = ({ body, ...init }) => {
        if (kind === 'replyLost') breakOff();
        else if (kind !== 'replyHangs') {
          clock.after(backMs, sender, () => resolve(new Response(body || null, init)));
        }
      };

      if (kind === 'requestLost') breakOff();
      else if (kind !== 'requestHangs') {
        clock.after(outMs, undefined, () => carryOut().then(reply, breakOff));
      }
      if (kind === 'repeated') {
        clock.after(outMs + againMs, undefined, () => carryOut().catch(() => undefined));
      }
    });
  }

  return { send, setBad: (value) => (isBad = value), isBusy: () => clock.now() <= lastArrival };
}
