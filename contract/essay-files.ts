import { z } from 'zod';
import { id } from './common';
import { get, post } from './endpoint';
import { MAX_FILE_BYTES, PIECE_BYTES } from './essay-rules';

const slot = z.coerce.number().int().min(1).max(100_000);

export const piecePlace = z.object({
  slot,
  /** As the answer's file names it. */
  upload: id,
  offset: z.coerce.number().int().min(0).max(MAX_FILE_BYTES),
});
export type PiecePlace = z.infer<typeof piecePlace>;

/** `file_needed` lists these in `params.uploads`. */
export interface NeededUpload {
  upload: string;
  /** How many of its bytes have arrived. */
  received: number;
}

export const essayFileEndpoints = {
  uploadPiece: post('student', '/attempts/upload/:id', {
    summary: `The next ${PIECE_BYTES} bytes or fewer of an essay's file, as application/octet-stream. A save then attaches it`,
    query: piecePlace,
    response: z.object({ received: z.number().int() }),
  }),
  getEssayFile: get('student', '/attempts/file/:id', {
    summary: 'A file that the platform holds with an essay',
    query: z.object({ slot, name: z.string().min(1).max(255) }),
  }),
};
