import { expect, test } from 'vitest';
import { mask } from '../../inspector/probe/mask';
import { MASK } from '../../inspector/protocol';
import { Failure } from '../../src/domain/failure';

const JWT = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJzYWxtYSJ9.c2lnbmF0dXJl';

test.for([
  ['a deep key', { a: [{ b: { password: 'secret' } }] }],
  ['a longer name', { platformToken: 'secret', enrolmentKey: 'secret', apiKeys: ['secret'] }],
  ['a link code', { code: 'secret' }],
  ["a promise's input and output", { snapshot: { input: 'secret', output: 'secret' } }],
  ["a promise's own event", { type: 'xstate.promise.resolve', data: 'secret' }],
  ["an action's params", { action: { type: 'revoke', params: 'secret' } }],
  ['users as stored', { current: 'secret', saved: ['secret'] }],
  ['a token under any name', { note: `GET /auth?t=${JWT}`, [JWT]: 1 }],
  ['what toJSON returns', { actor: { toJSON: () => ({ token: 'secret' }) } }],
  ["an error's cause", new Failure('network', {}, new Error('/telegram?password=secret'))],
])('%s is masked', ([, value]) => {
  expect(JSON.stringify(mask(value))).not.toMatch(/secret|eyJ/);
});

test('what QA needs is left readable', () => {
  const context = { username: 'salma', needsPassword: true, platformToken: '', key: 'bones' };
  expect(
    mask({ ...context, keyFailure: new Failure(403, { code: 'enrolment_key_wrong' }) }),
  ).toMatchObject({
    ...context,
    key: MASK,
    keyFailure: { status: 403, code: 'enrolment_key_wrong' },
  });
});

test('a copy can be posted, whatever the original held', () => {
  const input = { onText: () => undefined, self: {} };
  input.self = input;
  expect(structuredClone(mask(input))).toEqual({ onText: '(function)', self: '(circular)' });
});
