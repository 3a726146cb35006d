import { serialize } from 'parse5';
import { keepAllowed } from './allow-list';
import { convertEmbeds } from './embeds/embeds';
import { MAY_HOLD_TEX } from './formulas/find-tex';
import { convertMathml } from './formulas/mathml';
import { mendTex } from './formulas/tex';
import { memoise } from './memoise';
import { readHtml } from './read';
import { writeFormatting } from './styles/formatting';

/** Any tag but a bare one for emphasis or a paragraph, or markup that is written out as text. */
const BEYOND_PLAIN =
  /<(?!\/?(p|br|b|i|em|strong|sub|sup)( dir="\w+")?( ?\/)?>)|\{mlang|«math|&lt;(!|span )/;

/** Most questions are a few plain paragraphs, and skip every step but the last. */
export const isPlain = (html: string) => !BEYOND_PLAIN.test(html) && !MAY_HOLD_TEX.test(html);

const clean = memoise((html) => {
  if (isPlain(html)) return keepAllowed(html);
  const { root, looks } = readHtml(html);
  convertEmbeds(root);
  convertMathml(root);
  mendTex(root);
  writeFormatting(root, looks);
  return keepAllowed(serialize(root));
});

/**
 * Course HTML as a student gets it, from either platform. It says what its author's page said, or
 * holds a note where it cannot. Nothing is left that runs, styles the page or calls another site.
 */
export function sanitise(html: string): string {
  return html.includes('<') || !isPlain(html) ? clean(html) : html.trim();
}

/** A link that is safe to hand to the browser as an `href`, or null. */
export function webLink(address: string | null): string | null {
  return address !== null && /^(https?:\/\/|mailto:)/i.test(address) ? address : null;
}
