import {
  attributeOf,
  classesOf,
  createElement,
  createText,
  elementsIn,
  isElement,
  setAttribute,
  setChildren,
  textIn,
  type Child,
  type Parent,
} from './tree';

/** The syntax of Moodle's multilang2 plugin, and the usual one where a format allows only text. */
const WRITTEN_OUT = [
  /\{mlang ([\w, -]{2,30})\}((?:(?!\{mlang).)*)\{mlang\}/gs,
  /&lt;span (?:class=&quot;multilang&quot; )?lang=&quot;([\w-]{2,10})&quot;(?: class=&quot;multilang&quot;)?&gt;((?:(?!&lt;\/?span).)*)&lt;\/span&gt;/gs,
];

export function tagLanguages(html: string): string {
  if (!/\{mlang|&quot;multilang/.test(html)) return html;
  return WRITTEN_OUT.reduce(
    (text, pattern) => text.replace(pattern, '<span lang="$1" class="multilang">$2</span>'),
    html,
  );
}

function isVersion(node: Child | undefined): boolean {
  if (!node || !isElement(node) || !attributeOf(node, 'lang')) return false;
  return node.tagName === 'lang' || classesOf(node).includes('multilang');
}

/** Sets apart the versions of a text in several languages. A reader may want either. */
export function separateLanguages(root: Parent): void {
  for (const parent of [root, ...elementsIn(root)]) {
    if (!parent.childNodes.some(isVersion)) continue;
    const shown = parent.childNodes.filter((node) => isElement(node) || textIn(node).trim());
    const following = new Set(shown.filter((_, at) => isVersion(shown[at - 1])));
    const standsAlone = shown.every(isVersion);
    const children = parent.childNodes.flatMap((node) => {
      if (!isElement(node) || !isVersion(node)) return node;
      node.tagName = 'span';
      setAttribute(node, 'dir', 'auto');
      if (!following.has(node)) return node;
      return [standsAlone ? createElement('br') : createText(' / '), node];
    });
    setChildren(parent, children);
  }
}
