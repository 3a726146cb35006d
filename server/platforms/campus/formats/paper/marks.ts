/** The ways of marking the right choice, and of taking the mark off again. */

import type { Choice } from './question';
import { slice, styleThrough, trim, type Style, type Text } from './text';

const TICK = String.raw`[✓✔✅☑☒√🟢]\ufe0f?`;
const WORDS = String.raw`[([](?:(?:the )?(?:correct|right)(?: answer)?(?<!\(right)|answer|key|صح|صحيح|صحيحة|ال[إا]جاب[ةه](?: الصحيح[ةه])?)[)\]]|(?:<-+|←|[–—-]) ?correct(?: answer)?`;
const CROSS = String.raw`[✗✘✖❌]\ufe0f?|[([](?:wrong|incorrect|خطأ)[)\]]`;
const IN_LABEL = new RegExp(String.raw`\*|${TICK}|\[x\]|👉|●`, 'iu');
const BEFORE = new RegExp(String.raw`^(?:(\*{1,3}|(?!√)${TICK}|\[x\])|${CROSS}|\[ \])\s*`, 'iu');
const AFTER = new RegExp(
  String.raw`(?:(\*{1,3}|\(\*\)|\(?${TICK}\)?|${WORDS})|${CROSS})\.?$`,
  'iu',
);

const EMPHASES = ['highlight', 'colour', 'bold', 'underline'] as const;

export interface Marks {
  /** The choices without their signs. */
  bodies: Text[];
  /** The places of those with a star or a tick. */
  signed: number[];
  /** The places that each kind of emphasis sets apart, where it sets some apart. */
  emphasised: number[][];
}

export function readMarks(choices: Choice[]): Marks {
  const taken = choices.map(({ label, body }) => {
    const { rest, signs } = takeSigns(body);
    return { rest, signs: signs + label.text.split(IN_LABEL).length - 1 };
  });
  // A star that every choice has is a bullet.
  const least = Math.min(...taken.map(({ signs }) => signs));
  const signed = taken.flatMap(({ signs }, at) => (signs > least ? at : []));
  const bodies = taken.map(({ rest }) => rest);
  const inBodies = setApart(bodies);
  const emphasised = inBodies.length > 0 ? inBodies : setApart(choices.map(({ label }) => label));
  return { bodies, signed, emphasised };
}

/** Whether a line, with its label, may be a marked choice. */
export function hasMark(line: Text): boolean {
  const isEmphasised = EMPHASES.some((name) => styleThrough(slice(line, 3), name));
  return (
    isEmphasised ||
    /^(?:\*\S|(?:- )?\[x\]|[✓✔✅☑])/i.test(line.text) ||
    takeSigns(slice(line, 2)).signs > 0
  );
}

/** The styles that no choice is shown with. Italics stay, as for species, unless only keys have them. */
export function tellingStyles(bodies: Text[], keys: number[]): (keyof Style)[] {
  const tells = (name: keyof Style) =>
    bodies.every(({ styles }, at) => keys.includes(at) || !styles?.some((style) => style[name]));
  return [...EMPHASES, 'strike', ...(tells('italic') ? (['italic'] as const) : [])];
}

function takeSigns(body: Text): { rest: Text; signs: number } {
  let [rest, signs] = [body, 0];
  const take = (found: RegExpExecArray | null, cut: (length: number) => Text) => {
    // A choice may be nothing but a sign.
    if (!found || found[0].length === rest.text.length) return;
    rest = trim(cut(found[0].length));
    if (found[1]) signs = 1;
  };
  take(BEFORE.exec(rest.text), (length) => slice(rest, length));
  // A tick may follow "(correct)".
  for (let round = 0; round < 2; round++) {
    take(AFTER.exec(rest.text.slice(-40)), (length) => slice(rest, 0, -length));
  }
  return { rest, signs };
}

function setApart(texts: Text[]): number[][] {
  return EMPHASES.flatMap((name) => {
    const values = texts.map((text) =>
      name === 'highlight' ? highlightIn(text) : styleThrough(text, name),
    );
    const having = values.flatMap((value, at) => (value ? at : []));
    if (having.length < values.length) return having.length > 0 ? [having] : [];
    // One red choice among blue ones.
    const odd = having.filter((at) => values.filter((value) => value === values[at]).length === 1);
    return odd.length === 1 ? [odd] : [];
  });
}

/** A highlighter is often drawn over only part of a choice. */
function highlightIn({ text, styles }: Text): string | undefined {
  return styles?.find(({ highlight }, at) => highlight && text[at] !== ' ')?.highlight;
}
