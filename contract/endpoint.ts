import type { z } from 'zod';
import { idParams } from './common';

/**
 * Who may call: anyone; the holder of a platform token (signed in, perhaps without a profile);
 * the holder of either token; of a session; of an administrator's session; of a ticket to one file,
 * which comes in the query.
 */
export type Access = 'public' | 'platform' | 'account' | 'student' | 'admin' | 'ticket';

interface Details {
  summary: string;
  /** A path with `:id` has `idParams` unless this says otherwise. */
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The JSON reply. Without one, the reply is empty or a file. */
  response?: z.ZodType;
}

export interface Endpoint extends Details {
  method: 'GET' | 'POST';
  /** Below `API_BASE`. */
  path: string;
  access: Access;
}

type WithParams<Path, Given> = Given extends { params: z.ZodType }
  ? Given
  : Path extends `${string}:id${string}`
    ? Given & { params: typeof idParams }
    : Given;

function endpointFor<Method extends Endpoint['method']>(method: Method) {
  return <Who extends Access, Path extends string, Given extends Details>(
    access: Who,
    path: Path,
    given: Given,
  ) => {
    const details = path.includes(':id') ? { params: idParams, ...given } : given;
    return { method, path, access, ...(details as WithParams<Path, Given>) };
  };
}

export const get = endpointFor('GET');
export const post = endpointFor('POST');
