import { isScalar, Scalar } from 'yaml';

/** What becomes of a quiz or course when one of its guards is left blank. */
const WHEN_BLANK = new Map([
  ['password', 'the quiz opens without one'],
  ['enrolmentKey', 'students get in without one'],
  ['opens', 'the quiz is open already'],
  ['closes', 'the quiz never closes'],
  ['timeLimitMinutes', 'the quiz has no time limit'],
  ['attemptLimit', 'students may try any number of times'],
  ['available', 'it counts as true'],
]);
const SECRETS = ['password', 'enrolmentKey'];
const QUOTE_IT = 'Put the whole value in single quotes.';

/** Advice on a setting that YAML reads otherwise than it looks. It never repeats the value. */
export function noteOn(key: string, node: unknown, source: string): string | null {
  if (node !== null && !isScalar(node)) return null;
  const value = typeof node?.value === 'string' ? node.value : '';
  const isSecret = SECRETS.includes(key);
  const outcome = WHEN_BLANK.get(key);

  if (node?.anchor || (node?.tag && !node.tag.endsWith(':str'))) {
    const loss = value === '' && outcome ? `Nothing is left, so ${outcome}. ` : '';
    return `${key} starts with a sign that makes YAML drop its first word. ${loss}${QUOTE_IT}`;
  }
  if (value === '') {
    // With a comment it is a problem already.
    return outcome && !node?.comment
      ? `${key} is blank, so ${outcome}. Fill it in, or delete the line.`
      : null;
  }
  if (isSecret && value.trim() === '') {
    return `${key} is only spaces, which no student can enter. Fill it in, or delete the line.`;
  }

  // "Quiz #1" was meant as text, and "30 # minutes" as a comment. In a secret, either may be text.
  const comment = isSecret ? /^[ \t]+#/ : /^[ \t]+#\S/;
  return node?.type === Scalar.PLAIN && comment.test(source.slice(node.range?.[1]))
    ? `${key} ends before its " #", which starts a comment. If the rest belongs to it, put the whole value in single quotes.`
    : null;
}
