import { done, failed, passes, refused, rests, runs, unreachable } from '../support/model';
import type { Model } from '../support/model';

const upload = { id: 'a', file: { name: 'Heart.docx', size: 2 }, purpose: 'lecture', section: '' };

export default {
  events: [
    { type: 'chosen', uploads: [upload] },
    { type: 'retried' },
    { type: 'replace.chosen' },
    { type: 'quiz.chosen' },
    { type: 'skipped' },
    done('sendPiece', 1),
    done('sendPiece', 2),
    failed('sendPiece', unreachable),
    failed('sendPiece', refused('folder_full')),
    done('fileUpload', null),
    done('fileUpload', 'draft'),
    failed('fileUpload', unreachable),
    failed('fileUpload', refused('name_taken', { version: 'v' })),
    failed('fileUpload', refused('holds_keys')),
    failed('fileUpload', refused('paper_unreadable')),
  ],
  distinguish: ({ queue, sent, draft }) => [Math.min(queue.length, 2), sent, draft],
  states: {
    idle: (seen) => passes(seen) || (rests(seen) && seen.context.queue.length === 0),
    checking: passes,
    sending: (seen) => runs('sendPiece')(seen) && seen.context.sent < upload.file.size,
    filing: (seen) => runs('fileUpload')(seen) && seen.context.sent === upload.file.size,
    waiting: runs('watchNetwork'),
    askingToReplace: rests,
    offeringQuiz: rests,
    refused: (seen) => rests(seen) && seen.context.failure !== null,
    drafted: ({ context }) => context.draft === 'draft',
  },
} satisfies Model;
