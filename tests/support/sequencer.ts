import { createHash } from 'node:crypto';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These go last. They start a service worker, which every later file would be fetched through. */
const isPage = ({ moduleId }: TestSpecification) => moduleId.includes('/src/stories/pages/');

/**
 * Shuffles files within each project. Vitest's own shuffle mixes projects, which starts a new worker
 * for nearly every file: that is slow, and hides what one file leaves behind for the next.
 */
export class ByProject extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const { shuffle, seed } = this.ctx.config.sequence;
    if (!shuffle) {
      const sorted = await super.sort(files);
      return [...sorted.filter((file) => !isPage(file)), ...sorted.filter(isPage)];
    }
    const placeOf = ({ project, moduleId }: TestSpecification) =>
      `${project.name} ${createHash('sha1').update(`${seed} ${moduleId}`).digest('hex')}`;
    return files.toSorted((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1));
  }
}
