import { attributeOf, classesOf, parentOf, textIn, type Element } from '../tree';
import { parseDeclarations, type Declarations } from './declarations';

/** Each rule is tried on each element. Word's own sheets stay well below this. */
const MAX_RULES = 500;
const SIMPLE_SELECTOR = /^[\w.#\s>-]{1,200}$/;

export interface Rule {
  /** Innermost first, each as its tag, `.class` and `#id` parts. */
  steps: string[][];
  specificity: number;
  declarations: Declarations;
}

/** The rules of a text's own `<style>` elements that select by tag, class or id, weakest first. */
export function readRules(elements: Element[]): Rule[] {
  return elements
    .filter(({ tagName }) => tagName === 'style')
    .flatMap((sheet) => [...topLevelBlocks(textIn(sheet))])
    .flatMap(({ selectors, body }) => {
      const declarations = parseDeclarations(body);
      const labels = labelsDrawnBy(declarations);
      return selectors.split(',').flatMap((written) => {
        const selector = labels ? written.replace(/::?(before|marker)\s*$/, '') : written;
        if (!SIMPLE_SELECTOR.test(selector) || !/\w/.test(selector)) return [];
        return toRule(selector, labels ?? declarations);
      });
    })
    .slice(0, MAX_RULES)
    .sort((a, b) => a.specificity - b.specificity);
}

/** Google Docs turns a list's own labels off, and draws a counter before each item. */
function labelsDrawnBy({ content = '' }: Declarations): Declarations | undefined {
  const counter = /counter\([^(),]*(?:,\s*([\w-]+)\s*)?\)/.exec(content);
  return counter ? { 'list-style-type': counter[1] ?? 'decimal' } : undefined;
}

function* topLevelBlocks(sheet: string) {
  const css = sheet
    .replace(/\/\*.*?(\*\/|$)|<!--|-->/gs, '')
    .replaceAll('&gt;', '>')
    // Its rules hold on every screen. The brace that closed it is passed over below.
    .replace(/@media (?:only )?(?:screen|all) ?\{/g, '');
  let [depth, start, opened] = [0, 0, 0];
  for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) opened = index;
    if (brace === '}' && depth === 0) start = index + 1;
    if (brace === '{' || depth === 0 || --depth > 0) continue;
    const selectors = css.slice(start, opened).split(';').at(-1) ?? '';
    if (!selectors.includes('@')) yield { selectors, body: css.slice(opened + 1, index) };
    start = index + 1;
  }
}

function toRule(selector: string, declarations: Declarations): Rule {
  const compounds = selector.split(/[\s>]+/).filter(Boolean);
  const steps = compounds.map((compound) => compound.split(/(?=[.#])/)).reverse();
  const weights = steps.flat().map((part) => ({ '#': 10_000, '.': 100 })[part.charAt(0)] ?? 1);
  return { steps, declarations, specificity: weights.reduce((sum, weight) => sum + weight, 0) };
}

export function declaredByRules(element: Element, rules: Rule[]): Declarations {
  const declarations: Declarations = {};
  for (const rule of rules) {
    if (selects(rule, element)) Object.assign(declarations, rule.declarations);
  }
  return declarations;
}

function selects({ steps: [own = [], ...outer] }: Rule, element: Element): boolean {
  if (!fits(own, element)) return false;
  let found = 0;
  for (let above = parentOf(element); above && found < outer.length; above = parentOf(above)) {
    if (fits(outer[found] ?? [], above)) found++;
  }
  return found === outer.length;
}

function fits(parts: string[], element: Element): boolean {
  return parts.every((part) => {
    if (part.startsWith('.')) return classesOf(element).includes(part.slice(1));
    if (part.startsWith('#')) return attributeOf(element, 'id') === part.slice(1);
    return element.tagName === part.toLowerCase();
  });
}
