import { screen } from '@testing-library/react';
import { beforeEach, expect, test, vi } from 'vitest';
import { device } from '../support/app/browser';
import { aModule, aResource } from '../support/app/builders';
import { eventually, pass } from '../support/app/clock';
import { callsTo, hold, linesOf, on, once, refusal } from '../support/app/network';
import { openApp } from '../support/app/open-app';
import { site } from '../support/app/site';
import {
  dialogCloses,
  fill,
  find,
  follow,
  isTold,
  notices,
  press,
  see,
} from '../support/app/student';

const ADDRESS = '/api/downloads/lecture.pdf?ticket=t';
const SEND = 'Send Lecture to Telegram';
const NOT_SENT = 'Could not send file to your telegram account, an unknown error occurred: ';

beforeEach(() => {
  site.config.messenger = { kind: 'telegram', link: null };
  site.sections[0].modules = [aModule('resource', 'Lecture', { resources: [aResource()] })];
  on('getDownloadAddress', () => ({ address: ADDRESS, expiresAt: 0, file: aResource().file }));
  on('sendResource', () => ({ status: true, message: 'Sent to your Telegram.' }));
});

/** Starts the download, and delivers the first half of the file. */
async function downloadHalf(type = 'application/pdf') {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const headers = { 'content-type': type, 'content-length': '8' };
  on('getDownloadAddress', async (_, usual) => {
    const download = await usual();
    return { ...download, file: { ...download.file, mimeType: type } };
  });
  on('downloadFile', () => new Response(readable, { headers }));
  await openApp('/courses/anatomy');
  await press('Download Lecture');
  await writer.write(new Uint8Array(4));
  const bar = await find('progressbar', 'Downloading Lecture');
  await eventually(() => expect(bar).toHaveAttribute('aria-valuenow', '50'));
  return writer;
}

async function downloadRest(writer) {
  await writer.write(new Uint8Array(4));
  await writer.close();
  await eventually(() => expect(device.downloads).toHaveLength(1));
  return device.downloads[0];
}

const fileViews = () => callsTo('reportView').filter(({ body }) => body.type === 'resource');

test('a download shows its progress, keeps its Arabic name, and is viewed once it has arrived', async () => {
  const writer = await downloadHalf();
  expect([screen.queryByText('Viewed'), fileViews()]).toEqual([null, []]);
  const { name, blob } = await downloadRest(writer);
  expect([name, blob.size, blob.type]).toEqual(['المحاضرة ١.pdf', 8, 'application/pdf']);
  await see('Viewed');
  await eventually(() => expect(fileViews().map(({ body }) => body.id)).toEqual(['file1']));
});

test("Telegram's browser is given the file's address, since it ignores a blob", async () => {
  vi.stubGlobal('TelegramWebview', {});
  await openApp('/courses/anatomy');
  await press('Download Lecture');
  await eventually(() => expect(device.downloads).toHaveLength(1));
  const [link] = vi.mocked(HTMLAnchorElement.prototype.click).mock.contexts;
  expect(link).toHaveAttribute('href', ADDRESS);
  expect([callsTo('downloadFile'), screen.queryByText('Viewed')]).toEqual([[], null]);
});

test('a web page is saved as plain bytes, so that it cannot run as this site', async () => {
  const { blob } = await downloadRest(await downloadHalf('text/html'));
  expect(blob.type).toBe('application/octet-stream');
});

test('a download that breaks off saves nothing, and says so', async () => {
  await (await downloadHalf()).abort(new Error('Connection reset'));
  await isTold(
    'Could not download the file: Could not reach the server, check your internet connection.',
  );
  expect([device.downloads, screen.queryByText('Viewed'), fileViews()]).toEqual([[], null, []]);
});

test('a cancelled download ends quietly', async () => {
  await downloadHalf();
  await press('Cancel the download of Lecture');
  await find('button', 'Download Lecture');
  await pass(0);
  expect([device.downloads, notices()]).toEqual([[], []]);
});

test('a file is sent to Telegram once, however often she taps while waiting', async () => {
  const release = hold('sendResource');
  await openApp('/courses/anatomy');
  await press(SEND);
  await isTold('Sending the requested file to telegram...');
  await pass(0);
  await press(SEND);
  await release();
  await isTold('Sent to your Telegram.');
  await press(SEND);
  expect(linesOf('sendResource')).toEqual(['POST /api/telegram/send/resource/file1']);
});

test('a send that hangs can be cancelled, and one that she leaves still tells its end', async () => {
  once('sendResource', () => ({ status: false, message: 'Cancelled.', isCancelled: true }));
  on('cancelSend', () => undefined);
  let release = hold('sendResource', 'reply');
  await openApp('/courses/anatomy');
  await press(SEND);
  await pass(2000);
  await press('Cancel sending Lecture');
  await isTold('Sending was cancelled.');
  await release();
  expect(callsTo('cancelSend')).toHaveLength(1);

  release = hold('sendResource');
  await press(SEND);
  await follow('Home');
  await find('heading', 'Categories');
  await release();
  await isTold('Sent to your Telegram.');
});

test.each([
  [() => refusal('telegram_blocked', 'Unblock the bot.'), 'Unblock the bot.'],
  [() => ({ status: false, message: 'Too large.' }), 'Too large.'],
])('a failed send gives the cause (%#)', async (reply, cause) => {
  on('sendResource', reply);
  await openApp('/courses/anatomy');
  await press(SEND);
  await isTold(NOT_SENT + cause);
});

test('with no account linked, she links one and the file follows', async () => {
  once('sendResource', () => refusal('telegram_not_linked'));
  on('linkTelegram', () => ({ _id: 'chat1', firstName: 'Salma', images: [] }));
  await openApp('/courses/anatomy');
  await press(SEND);
  await fill(/^Password/, 'K7Q2', await find('dialog', 'Connect Telegram'));
  await press('Check');
  await isTold('Sent to your Telegram.');
  await dialogCloses();
  expect(callsTo('sendResource')).toHaveLength(2);
});

test("a folder's files can be downloaded, and without a bot there is no send button", async () => {
  site.config.messenger = null;
  site.sections[0].modules = [aModule('folder', 'Slides', { resources: [aResource('Hand.pdf')] })];
  await openApp('/courses/anatomy');
  await find('button', 'Download Hand.pdf');
  await see('PDF · 3 kB');
  expect(screen.queryByRole('button', { name: /Telegram/ })).not.toBeInTheDocument();
});
