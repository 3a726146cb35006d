import type { Trail } from '#contract/catalogue';
import type { BackLink } from '../../components/common/page-title';
import { paths } from '../../domain/paths';
import { messages } from '../../messages';

export function homeLink(): BackLink {
  return { label: messages.home, to: paths.home };
}

/** Links to the innermost categories of a trail. */
export function trailLinks(trail: Trail, count: number): BackLink[] {
  return trail
    .slice(-count)
    .map(({ _id, displayName }) => ({ label: displayName, to: paths.category(_id) }));
}
