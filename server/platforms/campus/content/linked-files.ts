import { parse } from 'node-html-parser';
import { FILE_ATTRIBUTE } from '#contract/constants';
import { findFormat, SAMPLE_BYTES } from '../formats/formats';
import { MAX_RECORDING_BYTES } from '../limits';
import { ContentError } from '../problems';
import { describeReadError, readText, type ContentFile } from './scan';
import { isSettingsFile } from './settings';
import mime from 'mime';

const FILE_TAG = /<(a|audio|video|source|embed|object|iframe)(\s(?:"[^"<]*"|'[^'<]*'|[^"'<>])*>)/gi;
const ELSEWHERE = /^([a-z][\w+.-]*:|[/#]|$)/i;

/**
 * Gives a ref to each player and link that names a file. One that gets none is left as it is, for
 * the pipeline to put a note in its place.
 */
export function markFiles(html: string, refFor: (address: string) => string | undefined): string {
  return html.replace(FILE_TAG, (tag, name: string, rest: string) => {
    const attributes = parse(`<br${rest}`).querySelector('br');
    const written = ['href', 'src', 'data'].map((one) => attributes?.getAttribute(one));
    const address = written.find(Boolean)?.trim() ?? '';
    if (ELSEWHERE.test(address)) return tag;
    try {
      const ref = refFor(address.replace(/[?#].*/s, ''));
      return ref ? `<${name} ${FILE_ATTRIBUTE}="${ref}"${rest}` : tag;
    } catch (error) {
      if (error instanceof ContentError) return tag;
      throw error;
    }
  });
}

/** A recording that is small enough to be kept in the store, as a picture is. */
export function isClip({ name, size }: ContentFile): boolean {
  return /^(audio|video)\//.test(mime.getType(name) ?? '') && size <= MAX_RECORDING_BYTES;
}

/** For the author's sake only: nothing but a resource is ever served, whatever links to it. */
export function mayBeResource(file: ContentFile): boolean {
  try {
    return !isSettingsFile(file) && !findFormat(file.name, () => readText(file, SAMPLE_BYTES));
  } catch (error) {
    throw new ContentError(describeReadError(error));
  }
}
