import { z } from 'zod';
import { fromJson } from '#contract/common';
import type { DrawnQuestion } from './question-type';

/**
 * What Moodle hands to the script that draws this question. The scripts of earlier questions come
 * along too, so the call is found by the question's id. Null if it is missing or of another shape.
 */
export function scriptData<Data>({ html, frameId }: DrawnQuestion, schema: z.ZodType<Data>) {
  const start = html.lastIndexOf(`.init(${JSON.stringify(frameId)},`);
  const json =
    start < 0
      ? undefined
      : /^[^,]*,[^,]*,(.*?)\); M\.util\.js_complete\(/s.exec(html.slice(start))?.[1];
  return z.string().transform(fromJson).pipe(schema).safeParse(json).data ?? null;
}
