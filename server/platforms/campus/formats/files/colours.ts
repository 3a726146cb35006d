import { colord } from 'colord';

/** Undefined for black and the dark greys that programs write for ordinary text. */
export function inkOf(hex: string | undefined): string | undefined {
  const colour = parse(hex);
  return colour && !(isGrey(colour) && colour.brightness() < 0.4) ? colour.toHex() : undefined;
}

/** The same for white and the pale greys of a page. */
export function fillOf(hex: string | undefined): string | undefined {
  const colour = parse(hex);
  return colour && !(isGrey(colour) && colour.brightness() > 0.93) ? colour.toHex() : undefined;
}

/** Excel puts two digits of opacity first. */
function parse(hex = '') {
  return /^([\da-f]{2})?[\da-f]{6}$/i.test(hex) ? colord(`#${hex.slice(-6)}`) : undefined;
}

function isGrey(colour: ReturnType<typeof colord>): boolean {
  const { r, g, b } = colour.toRgb();
  return Math.max(r, g, b) - Math.min(r, g, b) < 24;
}
