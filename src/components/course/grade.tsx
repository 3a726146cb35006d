import type { ShownGrade } from '#contract/standing';
import { formatGrade } from '../../messages/format';
import { slotsOf } from '../../theme/classes';

/** A grade in the platform's own words. */
export function Grade({ grade: { text, outOf } }: { grade: ShownGrade }) {
  return (
    <bdi>
      {text}
      {outOf !== null && <span className={slotsOf('standing').outOf}> / {formatGrade(outOf)}</span>}
    </bdi>
  );
}
