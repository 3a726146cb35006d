import { isIP } from 'node:net';
import { OperatorError } from '../errors';

const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

/** The proxies whose `X-Forwarded-For` is believed. There is no way to say "anyone". */
export function parseTrustedProxies(setting: string | undefined): string[] | false {
  if (setting === undefined) return false;
  const proxies = setting.split(',').map((proxy) => proxy.trim().toLowerCase());
  if (proxies.every((proxy) => NAMED_RANGES.includes(proxy) || isRange(proxy))) return proxies;
  throw new OperatorError(
    "TRUST_PROXY must list your proxies' addresses or ranges, with commas between them, as in " +
      '"127.0.0.1, 10.0.0.0/8". The names loopback, linklocal and uniquelocal work too.',
  );
}

function isRange(text: string): boolean {
  const [, address = '', bits] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  const version = isIP(address);
  return version !== 0 && Number(bits ?? 1) <= (version === 4 ? 32 : 128);
}
