import { z } from 'zod';
import { id } from './common';
import { fileAddress } from './course-text';
import { get, post } from './endpoint';
import { studyFilter } from './study';

export const exportRequest = z.union([
  z.object({ type: z.literal('anki'), filter: studyFilter }),
  z.object({ type: z.literal('data') }),
  z.object({ type: z.literal('essay'), attempt: id, slot: z.int(), name: z.string().max(1000) }),
]);
export type ExportRequest = z.infer<typeof exportRequest>;
export type StudyExport = Exclude<ExportRequest, { type: 'essay' }>;

/** For a browser that can save only what it fetches by itself. */
export const exportEndpoints = {
  getExportAddress: post('student', '/exports', {
    summary:
      "A short-lived address for an Anki deck, the caller's own data or a file of their essay",
    body: exportRequest,
    response: fileAddress,
  }),
  downloadExport: get('ticket', '/exports/:name', {
    summary: 'The export at such an address',
    params: z.object({ name: z.string() }),
    query: z.object({ ticket: z.string() }),
  }),
};
