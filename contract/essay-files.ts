import { z } from 'zod';
import { id, idParams } from './common';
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
  uploadPiece: {
    summary: `The next ${PIECE_BYTES} bytes or fewer of an essay's file, as application/octet-stream. A save then attaches it`,
    method: 'POST',
    path: '/attempts/upload/:id',
    access: 'student',
    params: idParams,
    query: piecePlace,
    response: z.object({ received: z.number().int() }),
  },
  getEssayFile: {
    summary: 'A file that the platform holds with an essay',
    method: 'GET',
    path: '/attempts/file/:id',
    access: 'student',
    params: idParams,
    query: z.object({ slot, name: z.string().min(1).max(255) }),
  },
} as const;
