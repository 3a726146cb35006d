import { sayLost } from '../notes';
import {
  attributeOf,
  childrenOf,
  createText,
  isElement,
  rewrite,
  textIn,
  type Element,
  type Parent,
} from '../tree';
import { delimit } from './find-tex';
import { texToMathml } from './katex';

/** MathML becomes TeX, which the app, Anki and the explainer all read already. */
export function convertMathml(root: Parent): void {
  rewrite(root, (node) => {
    if (!isElement(node) || nameOf(node) !== 'math') return undefined;
    const isDisplayed = attributeOf(node, 'display') === 'block';
    const tex = toTex(node);
    const isSound = !tex.includes(UNKNOWN) && texToMathml(tex, isDisplayed) !== null;
    return isSound ? [createText(delimit({ tex, isDisplayed }))] : sayLost('lost-formula');
  });
}

const UNKNOWN = '\0';

/** Word writes `mml:mfrac`. */
const nameOf = (element: Element) => element.tagName.replace(/^\w+:/, '');

const SPECIALS: Partial<Record<string, string>> = {
  '\\': '\\textbackslash{}',
  '^': '\\textasciicircum{}',
  '~': '\\textasciitilde{}',
};
const FONTS: Partial<Record<string, string>> = {
  normal: 'mathrm',
  bold: 'mathbf',
  italic: 'mathit',
  'bold-italic': 'boldsymbol',
  'double-struck': 'mathbb',
  script: 'mathcal',
  fraktur: 'mathfrak',
};
const ACCENTS = Object.entries({
  overline: '¯‾_ˉ―-\u0304\u0305',
  dot: '˙.\u0307',
  ddot: '¨\u0308',
  hat: 'ˆ^\u0302',
  tilde: '˜~\u0303',
  overrightarrow: '→\u20d7',
});
const ENCLOSURES: Partial<Record<string, string>> = {
  box: 'boxed',
  roundedbox: 'boxed',
  top: 'overline',
  bottom: 'underline',
  radical: 'sqrt',
  updiagonalstrike: 'cancel',
  downdiagonalstrike: 'bcancel',
};

function wordsOf(element: Element): string {
  // Invisible operators, such as "times" between two letters.
  return textIn(element)
    .replace(/[\u2061-\u2064]/g, '')
    .replace(/[ \t\r\n]+/g, ' ');
}

function escape(text: string): string {
  return text.replace(/[\\^~#$%&_{}]/g, (sign) =>
    SPECIALS[sign] ? `\\text{${SPECIALS[sign]}}` : `\\${sign}`,
  );
}

function toTex(element: Element): string {
  const children = childrenOf(element);
  const parts = children.map(toTex);
  const [a = '', b = '', c = ''] = parts;
  const all = parts.join(' ');
  const option = (name: string) => attributeOf(element, name);

  switch (nameOf(element)) {
    case 'math':
    case 'mrow':
    case 'mstyle':
    case 'mpadded':
    case 'mtd':
      return coloured(option('mathcolor'), children.length > 0 ? all : escape(wordsOf(element)));
    case 'semantics':
    case 'maction':
      return a;
    case 'mi':
    case 'mn':
    case 'mo':
      return coloured(option('mathcolor'), tokenOf(element));
    case 'mtext':
    case 'ms':
      return coloured(option('mathcolor'), `\\text{${escape(wordsOf(element))}}`);
    case 'mspace':
    case 'mphantom':
      return '\\;';
    case 'none':
    case 'mprescripts':
      return '';
    case 'mfrac':
      return Number.parseFloat(option('linethickness') ?? '') === 0
        ? `{{${a}}\\atop{${b}}}`
        : `\\frac{${a}}{${b}}`;
    case 'msqrt':
      return `\\sqrt{${all}}`;
    case 'mroot':
      return `\\sqrt[{${b}}]{${a}}`;
    case 'msup':
      return `{${a}}^{${b}}`;
    case 'msub':
      return `{${a}}_{${b}}`;
    case 'msubsup':
      return `{${a}}_{${b}}^{${c}}`;
    case 'mover': {
      const sign = children[1] ? wordsOf(children[1]).trim() : '';
      const accent = ACCENTS.find(([, signs]) => sign && signs.includes(sign))?.[0];
      return accent ? `\\${accent}{${a}}` : `\\overset{${b}}{${a}}`;
    }
    case 'munder':
      return `\\underset{${b}}{${a}}`;
    case 'munderover':
      return `\\overset{${c}}{\\underset{${b}}{${a}}}`;
    case 'mmultiscripts':
      return withScripts(parts, children.map(nameOf).indexOf('mprescripts'));
    case 'mfenced': {
      const separator = escape((option('separators') ?? ',').trim().charAt(0));
      return escape(option('open') ?? '(') + parts.join(separator) + escape(option('close') ?? ')');
    }
    case 'menclose': {
      const command = ENCLOSURES[option('notation') ?? ''];
      return command ? `\\${command}{${all}}` : UNKNOWN;
    }
    case 'mtable':
      return `\\begin{matrix}${parts.join(' \\\\ ')}\\end{matrix}`;
    case 'mtr':
      return `{}${parts.join(' & ')}`;
    default:
      return UNKNOWN;
  }
}

function tokenOf(element: Element): string {
  const words = wordsOf(element).trim();
  const tex = escape(words).replaceAll(' ', '\\ ');
  // A name such as "Na" is upright, and a single letter italic.
  const font =
    FONTS[attributeOf(element, 'mathvariant') ?? (/\p{L}./u.test(words) ? 'normal' : '')];
  return font ? `\\${font}{${tex}}` : tex.replace(/(?<=\d),/g, '{,}');
}

function coloured(colour: string | undefined, tex: string): string {
  return colour && /^#?\w+$/.test(colour) ? `\\textcolor{${colour}}{${tex}}` : tex;
}

/** The base, pairs of lower and upper scripts that follow it, and then those that come before. */
function withScripts(parts: string[], divider: number): string {
  const write = (scripts: string[]) =>
    scripts.map((script, at) => (at % 2 ? `^{${script}}` : `{}_{${script}}`)).join('');
  const end = divider < 0 ? parts.length : divider;
  return `${write(parts.slice(end + 1))}{${parts[0] ?? ''}}${write(parts.slice(1, end))}`;
}
