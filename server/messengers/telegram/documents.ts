import { InputFile } from 'grammy';
import { AppError } from '../../errors';
import { digest } from '../../security/digest';
import type { Locks } from '../../store/locks';
import type { Store } from '../../store/store';
import { findFileId, forgetFileId, saveFileId, type FileKey } from '../../store/telegram-files';
import type { OutgoingDocument } from '../messenger';
import type { Client } from './client';
import { isFileRefused } from './failures';

const UPLOAD_QUEUE = { patienceMs: 120_000, busy: () => new AppError('telegram_rate_limited') };

interface Recipient {
  chatId: string;
  cancelled: AbortSignal;
}

/** Sends files, uploading each version once however many students want it. */
export function createDocumentSender(client: Client, store: Store, locks: Locks) {
  /** False if Telegram no longer takes the id. */
  async function resend({ chatId, cancelled }: Recipient, fileId: string): Promise<boolean> {
    try {
      await client.patiently(
        (signal) => client.api.sendDocument(chatId, fileId, {}, signal),
        cancelled,
      );
      return true;
    } catch (error) {
      if (!isFileRefused(error)) throw error;
      await forgetFileId(store, fileId);
      return false;
    }
  }

  async function upload(
    { chatId, cancelled }: Recipient,
    document: OutgoingDocument,
    key: FileKey,
  ): Promise<void> {
    // Otherwise a video or a sound comes back as another kind, whose id is no document's.
    const options = { disable_content_type_detection: true };
    const message = await client.patiently(
      (signal) =>
        document.read((bytes) => {
          const file = new InputFile(bytes, safeName(document.name));
          return client.uploads.sendDocument(chatId, file, options, signal);
        }),
      cancelled,
    );
    const fileId = (message as Partial<typeof message>).document?.file_id;
    if (fileId) await saveFileId(store, key, fileId);
  }

  return async function send(to: Recipient, document: OutgoingDocument): Promise<void> {
    const key = { botId: client.botId, resourceId: document.resourceId, version: document.version };
    const known = await findFileId(store, key);
    if (known && (await resend(to, known))) return;

    const uploadedMeanwhile = await locks.hold(
      `telegram-upload:${digest(key.botId, key.resourceId)}`,
      async () => {
        const fileId = await findFileId(store, key);
        if (!fileId) await upload(to, document, key);
        return fileId;
      },
      UPLOAD_QUEUE,
    );
    if (uploadedMeanwhile && !(await resend(to, uploadedMeanwhile))) {
      await upload(to, document, key);
    }
  };
}

/** grammY writes the name into a header raw, which keeps Arabic but leaves these unescaped. */
function safeName(name: string): string {
  return name.replace(/[\p{Cc};"\\/]/gu, '_').trim() || 'file';
}
