/** A course's settings and a quiz's rules, between their forms and their YAML files. */

import { isMap, isScalar, parseDocument } from 'yaml';
import { z } from 'zod';
import type { CourseSettings, Rules } from '#contract/content';
import { RULE_NAMES } from '#contract/content-rules';
import { AppError } from '../../../errors';
import type { CampusCourse } from '../content/model';
import { quizSchema } from '../content/schemas';
import { time } from '../content/times';
import { decodeText } from '../formats/decode';
import { MAX_SETTINGS_BYTES } from '../limits';

const FLAGS = [
  'available',
  'shuffleQuestions',
  'shuffleChoices',
  'ignoreCase',
  'negativeMarking',
] as const;

/** The keys whose values are plain text and not empty. */
function valuesIn(file: Buffer | string | undefined): Partial<Record<string, string>> {
  const { contents } = parseDocument(decodeText(Buffer.from(file ?? '')), { schema: 'failsafe' });
  const pairs = isMap(contents) ? contents.items : [];
  return Object.fromEntries(
    pairs.flatMap(({ key, value }) =>
      isScalar(value) && value.value ? [[String(key), String(value).trim()]] : [],
    ),
  );
}

const flagIn = (value: string | undefined) => z.stringbool().safeParse(value).data;

export function courseSettingsIn(file: Buffer | undefined, course: CampusCourse): CourseSettings {
  return {
    name: course.name,
    summary: valuesIn(file).summary ?? '',
    enrolment: course.needsEnrolment ? 'self' : 'open',
    enrolmentKey: course.enrolmentKey ?? '',
    available: course.available,
  };
}

export function toCourseValues({
  available,
  enrolment,
  ...rest
}: CourseSettings): Record<string, string> {
  return {
    ...rest,
    enrolment: enrolment === 'self' ? enrolment : '',
    available: available ? '' : 'false',
  };
}

/** Flags and times are given in the one spelling that the form knows. */
export function rulesIn(file: Buffer | undefined): Rules {
  const values = valuesIn(file);
  const rules: Rules = {};
  for (const name of RULE_NAMES) if (values[name]) rules[name] = values[name];
  for (const name of FLAGS) {
    const flag = flagIn(rules[name]);
    if (flag !== undefined && rules[name] !== '1') rules[name] = String(flag);
    else if (flag && name !== 'negativeMarking') rules[name] = 'true';
  }
  if (rules.negativeMarking === 'false') delete rules.negativeMarking;
  for (const name of ['opens', 'closes'] as const) {
    const moment = time.safeParse(rules[name]).data;
    if (moment) rules[name] = new Date(moment()).toISOString();
  }
  return rules;
}

/** A quiz with any fault in its settings is closed, so none is written. */
export function requireSoundRules(file: string): void {
  const [issue] = quizSchema.safeParse(valuesIn(file)).error?.issues ?? [];
  const setting = RULE_NAMES.find((name) => name === issue?.path[0]);
  if (setting) {
    throw new AppError('invalid_setting', {
      userMessage: `${setting} ${issue?.message}.`,
      params: { setting },
    });
  }
  if (issue) throw new AppError('settings_unreadable');
  if (Buffer.byteLength(file) > MAX_SETTINGS_BYTES) throw new AppError('request_too_large');
}
