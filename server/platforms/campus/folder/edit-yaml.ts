import { isMap, parseDocument, type Document } from 'yaml';
import { AppError } from '../../../errors';
import type { ContentFolder, FileChange } from '../../platform';
import { decodeText } from '../formats/decode';

/** A settings file after `edit`, with its comments, and its other values as they were written. */
export function editYaml(bytes: Buffer | undefined, edit: (document: Document) => void): string {
  const text = bytes ? decodeText(bytes) : '';
  // Every value is text, as when settings are read, so that 007 keeps its zeros.
  const document: Document = parseDocument(text, { schema: 'failsafe' });
  const isBlank = !document.toJS();
  if (document.errors.length > 0 || !(isBlank || isMap(document.contents))) {
    throw new AppError('settings_unreadable');
  }
  if (isBlank) document.contents = document.createNode({});
  edit(document);
  return document.toString({ lineWidth: 0, singleQuote: true });
}

/** The change that makes `edit` to a settings file as it is now, or starts the file. */
export async function changeToYaml(
  folder: ContentFolder,
  path: string,
  edit: (document: Document) => void,
): Promise<FileChange> {
  const file = await folder.read(path);
  return { path, content: editYaml(file?.bytes, edit), version: file?.version ?? null };
}
