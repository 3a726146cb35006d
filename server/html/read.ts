import { parseFragment } from 'parse5';
import { removeHidden } from './hidden';
import { separateLanguages, tagLanguages } from './languages';
import { readLooks } from './styles/looks';

/** Word's comments as an earlier Rounds stored them in attempts: escaped, and so shown. */
const ESCAPED_COMMENT =
  /&lt;!--\[if (?:(?!&lt;!--\[if ).)*?--&gt;|&lt;!(?:--)?\[(?:if [^\]]{1,40}|endif)\](?:--)?&gt;/gs;

/** MathType stores MathML with other signs, which only its own filter turns back. */
const MATHTYPE = /«math\b(?:(?!«math\b).)*?«\/math»/gs;
const fromMathType = (formula: string) =>
  formula.replace(/[«»¨§]/g, (sign) => '<>"&'.charAt('«»¨§'.indexOf(sign)));

/** The part of some HTML that a reader sees, as a tree, with how each element looks. */
export function readHtml(html: string) {
  const source = html.replace(ESCAPED_COMMENT, '').replace(MATHTYPE, fromMathType);
  const root = parseFragment(tagLanguages(source));
  const looks = readLooks(root);
  removeHidden(root, looks);
  separateLanguages(root);
  return { root, looks };
}
