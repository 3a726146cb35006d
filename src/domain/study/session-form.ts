import { MAX_PRACTICE_COUNT } from '#contract/constants';
import { MAX_MOCK_MINUTES, MAX_MOCK_QUESTIONS, usualMinutes } from '#contract/mock-rules';
import type { StudyScope } from '#contract/scope';
import { readCount } from './count';
import type { SessionMode } from './plan-paths';
import { readScope, withScope } from './scope';

const USUAL_SIZE = 20;

/** A session as it is typed. The minutes follow its size until the student sets them. */
export interface SessionFields {
  scope: StudyScope;
  mode: SessionMode;
  size: string;
  minutes?: string;
}

export function readSessionFields(params: URLSearchParams): SessionFields {
  const { courses, sections, quizzes, only } = readScope(params);
  return {
    scope: { courses, sections, quizzes, only },
    mode: params.get('as') === 'mock' ? 'mock' : 'practice',
    size: params.get('count') ?? String(USUAL_SIZE),
    minutes: params.get('minutes') ?? undefined,
  };
}

export function writeSessionFields({ scope, mode, size, minutes }: SessionFields): string {
  return withScope('', scope, { as: mode, count: size, minutes });
}

/** `count` and `minutes` are left out where their field is wrong. */
export function sessionOf(fields: SessionFields, matching = Infinity) {
  const most = fields.mode === 'mock' ? MAX_MOCK_QUESTIONS : MAX_PRACTICE_COUNT;
  const count = readCount(fields.size, most);
  const asked = Math.min(count ?? USUAL_SIZE, matching || Infinity);
  const typedMinutes = fields.minutes ?? String(usualMinutes(asked));
  return { most, count, asked, typedMinutes, minutes: readCount(typedMinutes, MAX_MOCK_MINUTES) };
}
