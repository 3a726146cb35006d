import { expect, test } from 'vitest';
import { runRounds } from '../../../scripts/launch';
import { diagnose } from '../../../server/platforms/moodle/diagnose';
import { SHORT } from '../../support/moodle/questions';
import { serveOnLoopback, startStandIn } from '../../support/moodle/stand-in';
import { writeFolder } from '../../support/server/campus';

const STUDENT = { username: 'student', password: 'student' };

async function wordsOf(level, url, credentials = STUDENT) {
  const findings = (await diagnose(url, credentials)).filter((finding) => finding.level === level);
  return findings.map(({ text, advice }) => `${text} ${advice}`);
}

async function runDoctor(MOODLE_URL, input, ...options) {
  const place = { cwd: writeFolder(), settings: { MOODLE_URL } };
  const { code, stdout, stderr } = await runRounds(['doctor', ...options], place, input);
  return { code, output: stdout + stderr };
}

test.each(['4.1', '4.5', '5.0'])(
  'a sound Moodle %s has no problem, and is not changed',
  async (version) => {
    const moodle = await startStandIn({ version, quizzes: [{ questions: SHORT }] });
    expect(await wordsOf('problem', `${moodle.url}/`)).toEqual([]);
    expect(moodle.calls.join()).not.toMatch(/start|process|enrol_user/);
  },
);

test.each([
  [{ isServiceOn: false }, /mobile web service is off.*Advanced features/],
  [{ isInMaintenance: true }, /closed for maintenance/],
  [{ wwwroot: 'https://learn.example' }, /MOODLE_URL=https:\/\/learn\.example/],
  [{ version: '3.9' }, /older than 4\.1/],
  [{ allowsDownloads: false }, /Can download files/],
  [{ categories: [] }, /viewcourselist/],
])('a site with %j is told what to ask for', async (site, words) => {
  expect(await wordsOf('problem', (await startStandIn(site)).url)).toEqual([
    expect.stringMatching(words),
  ]);
});

test('a missing function, a wrong password and a wrong address are each named', async () => {
  const moodle = await startStandIn();
  delete moodle.functions.enrol_self_enrol_user;
  expect((await wordsOf('problem', moodle.url))[0]).toContain('lacks enrol_self_enrol_user');
  const wrong = { ...STUDENT, password: 'x' };
  expect((await wordsOf('problem', moodle.url, wrong))[0]).toContain('Wrong username or password');
  expect((await wordsOf('problem', `${moodle.url}/my`))[0]).toMatch(/HTTP 404.*front page/);
  moodle.intercept = ({ response }) => response.destroy();
  expect((await wordsOf('problem', moodle.url))[0]).toContain('The connection failed');
});

test('a function that only some screens need is a warning, which names them', async () => {
  const moodle = await startStandIn();
  expect((await wordsOf('warning', moodle.url)).join()).not.toContain('lacks');
  delete moodle.functions.gradereport_user_get_grades_table;
  expect((await wordsOf('warning', moodle.url)).join()).toContain(
    'lacks gradereport_user_get_grades_table, so grades will not work',
  );
  expect(await wordsOf('problem', moodle.url)).toEqual([]);
});

test("a wrong clock and quizzes for Moodle's own pages are warnings", async () => {
  const quizzes = [
    {
      name: 'Midterm',
      questions: SHORT,
      navmethod: 'sequential',
      preferredbehaviour: 'immediatecbm',
    },
    { name: 'Final', questions: SHORT, rules: ['seb'] },
  ];
  const moodle = await startStandIn({ clockAheadMs: 120_000, quizzes });
  expect((await wordsOf('warning', moodle.url)).join('\n')).toMatch(
    /clocks differ by 1[12]\d s[^]*follow: Final \(safeExamBrowser\)/,
  );
});

test('a download is really tried, and what stops it is named', async () => {
  const moodle = await startStandIn({ hasNoSlashArguments: true });
  expect((await wordsOf('ok', moodle.url)).join()).toContain('downloaded. Tried: codes.json');
  const onDownload = (reply) => {
    moodle.intercept = ({ name, response }) => name.includes('pluginfile') && reply(response);
  };

  onDownload((response) => response.writeHead(403).end('<h1>Blocked</h1>'));
  expect(await wordsOf('problem', moodle.url)).toEqual([
    expect.stringMatching(/A download failed.*HTTP 403/),
  ]);

  const storage = await serveOnLoopback((_request, response) => response.end('Bytes'));
  onDownload((response) => response.writeHead(302, { location: `${storage.url}/a` }).end());
  expect((await wordsOf('problem', moodle.url))[0]).toContain(
    `add ${storage.url} to MOODLE_FILE_HOSTS`,
  );
  const levels = (await diagnose(moodle.url, STUDENT, [storage.url])).map(({ level }) => level);
  expect(levels).not.toContain('problem');

  moodle.users.student.courses = [3];
  expect((await wordsOf('warning', moodle.url)).join()).toContain('No download was tried');
  expect((await wordsOf('ok', moodle.url)).join()).not.toContain('downloaded');
});

test('the command takes a piped password, and its exit code tells the result', async () => {
  const moodle = await startStandIn();
  expect(await runDoctor(moodle.url, 'student\r\n', '--username', 'student')).toEqual({
    code: 0,
    output: expect.stringContaining('Rounds will work with this site.'),
  });
  moodle.isServiceOn = false;
  expect(await runDoctor(moodle.url, '')).toEqual({
    code: 1,
    output: expect.stringContaining('Rounds will not work'),
  });
});
