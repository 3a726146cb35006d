import { z } from 'zod';
import { hasCode } from '../../../errors';
import type { Account } from '../../platform';
import type { MoodleClient } from './client';
import { isRefusal, refusalIn } from './refusals';
import { oddReply } from './transport';

/** A file that Moodle turns down is still listed, with an `errortype`. */
const uploadReply = z.tuple([z.object({ filename: z.string(), errortype: z.string().optional() })]);
const TOO_LARGE = ['fileoversized', 'userquotalimit', 'upload_error_ini_size'];

/** Null once the draft area has the file. Otherwise why it never will, as the end of a sentence. */
export async function addToDraft(
  client: MoodleClient,
  account: Account,
  draft: string,
  file: File,
): Promise<string | null> {
  const body = new FormData();
  body.set('token', account.credential);
  body.set('itemid', draft);
  body.set('file', file);
  const reply = await client.send('/webservice/upload.php', { method: 'POST', body }, (sent) => {
    if (sent.status !== 413) return sent.json();
    sent.discard();
    return { errorcode: 'fileoversized' };
  });

  const [taken] = uploadReply.safeParse(reply).data ?? [];
  if (taken && !taken.errortype) {
    return taken.filename === file.name ? null : 'has a name that Moodle does not allow';
  }
  const refusal = refusalIn(
    taken ? { errorcode: taken.errortype } : reply,
    'an upload',
    client.url,
  );
  if (isRefusal(refusal, ...TOO_LARGE)) return 'is larger than Moodle allows';
  if (isRefusal(refusal, 'virusfound')) return "was refused by Moodle's virus scanner";
  if (!isRefusal(refusal, 'accessexception')) throw refusal ?? oddReply('no word of an upload');
  return client.explainDenial(account, 'uploads').catch((error: unknown) => {
    if (!hasCode(error, 'platform_service_off')) throw error;
    return "can only be attached on Moodle's own page, since its mobile service takes no files";
  });
}

export async function removeFromDraft(
  client: MoodleClient,
  account: Account,
  draft: string,
  names: string[],
): Promise<void> {
  if (names.length === 0) return;
  const files = names.map((filename) => ({ filepath: '/', filename }));
  const params = { draftitemid: draft, files };
  await client.call(account, 'core_files_delete_draft_files', params, z.unknown());
}
