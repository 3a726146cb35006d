import { parseFragment, serialize } from 'parse5';
import { FILE_ATTRIBUTE, NOTE_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { delimit, replaceTex } from '../../../html/formulas/find-tex';
import { sayLost } from '../../../html/notes';
import {
  attributeOf,
  createText,
  elementsIn,
  isElement,
  isText,
  rewrite,
  setAttribute,
  type Child,
  type Element,
} from '../../../html/tree';

/** Puts a file in the package and gives its name there, or null if it cannot be had. */
export type AddMedia = (kind: 'picture' | 'recording', ref: string) => Promise<string | null>;

/** Sanitised course HTML as a field of an Anki note, which can fetch nothing from Rounds. */
export async function toField(html: string, addMedia: AddMedia): Promise<string> {
  if (![PICTURE_ATTRIBUTE, FILE_ATTRIBUTE, '$$'].some((sign) => html.includes(sign))) return html;
  const root = parseFragment(html);
  const changes = new Map<Child, Child[] | undefined>();
  for (const element of elementsIn(root)) changes.set(element, await convert(element, addMedia));
  rewrite(root, (node) => {
    // Anki's MathJax does not know `$$`.
    if (isText(node)) node.value = replaceTex(node.value, delimit);
    return isElement(node) && /^(pre|code)$/.test(node.tagName) ? [node] : changes.get(node);
  });
  return serialize(root);
}

async function convert(element: Element, addMedia: AddMedia): Promise<Child[] | undefined> {
  const picture = attributeOf(element, PICTURE_ATTRIBUTE);
  if (picture !== undefined) {
    const name = await addMedia('picture', picture);
    if (!name) return sayLost('lost-picture');
    setAttribute(element, PICTURE_ATTRIBUTE);
    setAttribute(element, 'src', name);
  }

  const ref = attributeOf(element, FILE_ATTRIBUTE);
  if (ref === undefined) return undefined;
  const note = attributeOf(element, NOTE_ATTRIBUTE);
  if (note === 'audio' || note === 'video') {
    const name = await addMedia('recording', ref);
    return name ? [createText(`[sound:${name}]`)] : sayLost(`lost-${note}`);
  }
  // With an address, the link still opens on the platform.
  if (attributeOf(element, 'href')) return undefined;
  return [...(note ? [] : element.childNodes), ...sayLost('lost-file')];
}
