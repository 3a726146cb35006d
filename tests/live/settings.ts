const NAMES = ['URL', 'USERNAME', 'PASSWORD', 'QUIZ'].map((name) => `MOODLE_TEST_${name}`);

const missing = NAMES.filter((name) => !process.env[name]);
if (missing.length > 0) {
  throw new Error(
    `Set ${missing.join(', ')}. docs/contributors/testing.md says what the test site needs.`,
  );
}

const [address, username, password, quiz] = NAMES.map((name) => process.env[name]);

export const site = {
  url: address.replace(/\/+$/, ''),
  username,
  password,
  quiz,
  hidingQuizzes: process.env.MOODLE_TEST_HIDING_QUIZZES?.split(',') ?? [],
  quizPassword: process.env.MOODLE_TEST_QUIZ_PASSWORD || undefined,
};
