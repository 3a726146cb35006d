import { GAP_ATTRIBUTE } from '#contract/constants';
import { sayLost } from '../notes';
import {
  attributeOf,
  createText,
  isBlock,
  isElement,
  isText,
  rewrite,
  type Child,
  type Parent,
} from '../tree';
import { delimit, findTex, type Formula } from './find-tex';
import { respell, texToMathml } from './katex';

/** TeX in these is meant to be read as source. */
const VERBATIM = /^(pre|code)$/;
const INTERRUPTS = /^(img|sub|sup)$/;

/**
 * Gathers each formula into one piece of text, as the app needs it: editors cut them up with line
 * breaks and spans. One that cannot be typeset stays as it was typed, with a note.
 */
export function mendTex(root: Parent): void {
  const changes = new Map<Child, Child[]>();
  for (const run of runsIn(root)) mendRun(run, changes);
  if (changes.size > 0) rewrite(root, (node) => changes.get(node));
}

/** The stretches of text and line breaks that a formula may run across. */
function runsIn(parent: Parent, runs: Child[][] = [[]]): Child[][] {
  for (const node of parent.childNodes) {
    if (!isElement(node) || node.tagName === 'br') {
      runs.at(-1)?.push(node);
      continue;
    }
    const isVerbatim = VERBATIM.test(node.tagName);
    const isBreak =
      isVerbatim ||
      isBlock(node) ||
      INTERRUPTS.test(node.tagName) ||
      attributeOf(node, GAP_ATTRIBUTE);
    if (isBreak) runs.push([]);
    if (!isVerbatim) runsIn(node, runs);
    if (isBreak) runs.push([]);
  }
  return runs;
}

function mendRun(run: Child[], changes: Map<Child, Child[]>): void {
  const textOf = (node: Child) => (isText(node) ? node.value : '\n');
  const text = run.map(textOf).join('');
  const formulas = findTex(text);
  let [next, from, end] = [0, 0, 0];
  for (const node of run) {
    const start = end;
    end += textOf(node).length;
    const isTouched = from > start || (formulas[next]?.start ?? end) < end;
    if (!isTouched) continue;
    from = Math.max(from, start);
    const pieces: Child[] = [];
    for (let formula; (formula = formulas[next]) && formula.start < end; next++) {
      pieces.push(createText(text.slice(from, formula.start)), ...write(formula, text));
      from = formula.end;
    }
    changes.set(node, [...pieces, createText(text.slice(from, end))]);
  }
}

function write({ start, end, isDisplayed, ...formula }: Formula, text: string): Child[] {
  const tex = respell(formula.tex);
  if (texToMathml(tex, isDisplayed) !== null) return [createText(delimit({ tex, isDisplayed }))];
  return [createText(text.slice(start, end)), ...sayLost('raw-formula')];
}
