import type { Readable } from 'node:stream';
import { AppError } from '../../errors';
import type { OutgoingDocument } from '../../messengers/messenger';
import type { Account, PlatformCatalogue } from '../../platforms/platform';
import { digest } from '../../security/digest';

const MAX_DOCUMENT_BYTES = 50 * 1024 * 1024;

/** A resource made ready to send. The platform is asked each time whether the student may have it. */
export async function prepareDocument(
  platform: PlatformCatalogue,
  account: Account,
  resourceId: string,
): Promise<OutgoingDocument> {
  const { _id, file, version } = await platform.getResource(account, resourceId);
  refuseOversize(file.size);

  return {
    ...file,
    resourceId: _id,
    version: digest(version, file.name),
    async read(use) {
      const { size, body } = await platform.openResource(account, resourceId);
      // Reading reports a failure. Unheard until then, it would end the process.
      body.on('error', () => undefined);
      try {
        refuseOversize(size);
        return await use(withinLimit(body));
      } finally {
        body.destroy();
      }
    },
  };
}

function refuseOversize(size: number | null): void {
  if (size !== null && size > MAX_DOCUMENT_BYTES) throw new AppError('telegram_file_too_large');
}

/** A platform may not know a file's size, or be wrong about it. */
async function* withinLimit(body: Readable): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const chunk of body as AsyncIterable<Uint8Array>) {
      size += chunk.length;
      refuseOversize(size);
      yield chunk;
    }
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('platform_error', {
      userMessage: 'The file could not be read to its end. Try again in a few minutes.',
    });
  }
}
