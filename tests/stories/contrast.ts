import axe from 'axe-core';
import { AXE_OPTIONS } from '../support/axe';

/** Measuring contrast costs more than drawing a story, so a look that has passed is left out. */
const passed = new Set();

const CLEAR = 'rgba(0, 0, 0, 0),none,1,';

const hasText = (element) =>
  [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

/** All that decides an element's contrast: its text's style, and each layer under the text. */
function lookOf(element) {
  const { color, fill, fontSize, fontWeight, textShadow } = getComputedStyle(element);
  const layers = [];
  for (let layer = element; layer; layer = layer.parentElement) {
    const { backgroundColor, backgroundImage, opacity, position } = getComputedStyle(layer);
    // What is out of the flow may lie on something other than its parent.
    const place = ['absolute', 'fixed'].includes(position) ? layer.className : '';
    const paint = [backgroundColor, backgroundImage, opacity, place].join();
    if (paint !== CLEAR) layers.push(paint);
  }
  return [color, fill, fontSize, fontWeight, textShadow, ...layers].join();
}

/** What is hard to read on the page as it is now. */
export async function poorContrast() {
  const include = [...document.querySelectorAll('body *:not(.sb-wrapper *)')].filter(
    (element) =>
      (element.matches('a') && hasText(element.parentElement)) ||
      ((hasText(element) || element.matches('input, select, textarea')) &&
        !passed.has(lookOf(element))),
  );
  if (include.length === 0) return [];

  const { passes, violations } = await axe.run(
    { include },
    {
      preload: AXE_OPTIONS.preload,
      runOnly: ['color-contrast', 'link-in-text-block'],
      elementRef: true,
      selectors: false,
    },
  );
  for (const { element, any } of passes.flatMap(({ nodes }) => nodes)) {
    // Hidden text passes too, with nothing measured.
    if (any.some(({ id, data }) => id === 'color-contrast' && data?.contrastRatio)) {
      passed.add(lookOf(element));
    }
  }
  return violations.flatMap(({ nodes }) => nodes.map((node) => node.html + node.failureSummary));
}
