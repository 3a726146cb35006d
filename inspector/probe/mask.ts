import { errorStatus } from '#contract/error-codes';
import { MASK } from '../protocol';

const SECRET_KEY = /(password|passport|token|secret|key|code)s?$/i;

/**
 * Here a string has no name to be judged by: an actor's input or result, or the users as they are
 * stored. Tokens and passwords travel so, and therefore every such string is masked.
 */
const NAMELESS_KEY = /^(input|output|data|params|error|current|saved)$/;

/** Every token is a JWT, which gives it away under any name and inside any text. */
const JWT = /eyJ[\w-]*\.[\w-]+\.[\w-]*/g;

/** A copy as plain data, with no password, code, key or token at any depth. */
export function mask<Value>(value: Value): Value {
  return maskAt('', value, []) as Value;
}

function maskAt(key: string, value: unknown, ancestors: object[]): unknown {
  if (value === null || value === undefined || value === '' || typeof value === 'boolean') {
    return value;
  }
  if (SECRET_KEY.test(key) && !isErrorCode(key, value)) return MASK;
  if (typeof value === 'string') return NAMELESS_KEY.test(key) ? MASK : value.replace(JWT, MASK);
  if (typeof value === 'function') return '(function)';
  if (typeof value !== 'object') return value;
  if (ancestors.includes(value)) return '(circular)';

  const inside = [...ancestors, value];
  const json = (value as { toJSON?: unknown }).toJSON;
  if (typeof json === 'function') return maskAt(key, json.call(value), inside);
  if (Array.isArray(value)) return value.map((item) => maskAt(key, item, inside));
  // An error's message and cause are not among its entries. They may quote an address and its query.
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [
      name.replace(JWT, MASK),
      maskAt(name, item, inside),
    ]),
  );
}

function isErrorCode(key: string, value: unknown): boolean {
  return key === 'code' && typeof value === 'string' && Object.hasOwn(errorStatus, value);
}
