import type { DraftChange, DraftItem } from '#contract/content';
import { UPLOAD_PIECE_BYTES } from '#contract/content-rules';
import { AppError } from '../../errors';
import type { CoursePlatform, PlatformDraftItem, PlatformEditing } from '../../platforms/platform';
import type { Locks } from '../../store/locks';
import { presentReviewed } from '../attempts/present';

function presentItem({ question, ...item }: PlatformDraftItem): DraftItem {
  return { ...item, question: question && presentReviewed(question) };
}

/** A folder's courses, quizzes and lectures, for administrators. */
export function createContentService(platform: CoursePlatform, locks: Locks) {
  function editing(): PlatformEditing {
    if (!platform.editing) throw new AppError('folder_needed');
    return platform.editing();
  }

  /** One at a time, so that each is made to the content that the last one left. */
  function change<Result>(work: (editing: PlatformEditing) => Promise<Result>): Promise<Result> {
    return locks.hold('content-editing', () => work(editing()), {
      busy: () => new AppError('folder_busy'),
    });
  }

  return {
    editing,
    change,

    receivePiece(upload: string, offset: number, body: unknown): Promise<number> {
      const open = editing();
      if (!Buffer.isBuffer(body) || body.length === 0 || body.length > UPLOAD_PIECE_BYTES) {
        const userMessage = `The body must be 1 to ${UPLOAD_PIECE_BYTES} bytes, sent as application/octet-stream.`;
        throw new AppError('invalid_request', { userMessage });
      }
      return open.receivePiece(upload, offset, body);
    },

    async readDraft(id: string) {
      const draft = await editing().readDraft(id);
      return { ...draft, items: draft.items.map(presentItem) };
    },

    async changeDraft(id: string, wanted: DraftChange) {
      return presentItem(await change((open) => open.changeDraft(id, wanted)));
    },
  };
}
