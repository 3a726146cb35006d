import { directionOf, isolateLatinText } from '../../domain/bidi';

/** A name that a teacher wrote, in either language. "Na+/K+" keeps its order inside an Arabic one. */
export function Name({ children }: { children: string }) {
  return <bdi dir={directionOf(children)}>{isolateLatinText(children)}</bdi>;
}
