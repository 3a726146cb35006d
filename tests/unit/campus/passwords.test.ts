import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hashPassword, verifyPassword } from '../../../server/security/passwords';

const COST = { N: 16, r: 1, p: 1 };

test('a hash is salted, names its format and cost, and verifies only its own password', async () => {
  const hash = await hashPassword('كلمة أمان', COST);
  expect(hash).toMatch(/^scrypt1\$16\$1\$1\$/);
  expect(await hashPassword('كلمة أمان', COST)).not.toBe(hash);
  expect(await verifyPassword('كلمة أمان'.normalize('NFD'), hash)).toBe(true);
  expect(await verifyPassword('كلمة', hash)).toBe(false);
});

test.each([undefined, '', 'scrypt9$1$1$1$a$b'])(
  'the hash %j matches nothing, after the same work as a wrong password',
  async (missing) => {
    const scrypt = vi.spyOn(crypto, 'scrypt');
    syncBuiltinESMExports();
    onTestFinished(() => {
      scrypt.mockRestore();
      syncBuiltinESMExports();
    });
    await verifyPassword('wrong', await hashPassword('right', COST), COST);
    const [, , , costOfWrong] = scrypt.mock.lastCall;
    scrypt.mockClear();
    expect(await verifyPassword('wrong', missing, COST)).toBe(false);
    expect(scrypt.mock.calls.map(([, , , cost]) => cost)).toEqual([costOfWrong]);
  },
);
