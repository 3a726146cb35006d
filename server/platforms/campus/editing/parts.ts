import { digest } from '../../../security/digest';
import type { ContentFolder } from '../../platform';
import type { Content } from '../content/model';
import type { CampusFolder } from '../folder/folder';
import type { OwnFiles } from './own-files';

/** What the parts of editing share. */
export interface EditingParts {
  content: Content;
  folder: CampusFolder;
  own: OwnFiles;
}

export const draftIdOf = (quizId: string) => digest('draft', quizId);

export async function stateOf(folder: ContentFolder) {
  return { location: folder.location, isWritable: await folder.isWritable() };
}
