import { toDataUri } from '../../../api/files';
import { redraw } from '../../shrink-photo';

const LONGEST_SIDE = 1200;

/** A photograph or a screenshot as a data address, small enough to travel inside its question. */
export async function readPicture(file: File): Promise<string> {
  return toDataUri(await redraw(await createImageBitmap(file), LONGEST_SIDE, 'image/jpeg'));
}
