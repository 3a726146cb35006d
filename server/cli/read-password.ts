import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { OperatorError } from '../errors';
import { decodeText } from '../platforms/campus/formats/decode';

/** Asks twice at a terminal, showing nothing. Otherwise takes the first line of standard input. */
export async function readPassword(): Promise<string> {
  if (!process.stdin.isTTY) return decodeText(await buffer(process.stdin)).split('\n')[0] ?? '';

  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({
    input: process.stdin,
    output: nowhere,
    terminal: true,
    historySize: 0,
  });
  const lines: AsyncIterator<string, unknown> = terminal[Symbol.asyncIterator]();
  async function ask(prompt: string): Promise<string> {
    process.stderr.write(prompt);
    const line = await lines.next();
    process.stderr.write('\n');
    if (line.done) throw new OperatorError('Cancelled. No account was added.');
    return line.value;
  }

  try {
    const password = await ask('Password: ');
    if (password === '' || password === (await ask('Once more: '))) return password;
    throw new OperatorError('The two passwords differ. No account was added.');
  } finally {
    terminal.close();
  }
}
