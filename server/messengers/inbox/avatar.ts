import { digest } from '../../security/digest';

/** A head and shoulders, in a colour that follows from `seed`, as a data URI. */
export function drawAvatar(seed: string): string {
  const hue = parseInt(digest(seed).slice(0, 4), 16) % 360;
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="160" height="160" viewBox="0 0 160 160">' +
    `<rect width="160" height="160" fill="hsl(${hue},45%,38%)"/>` +
    `<g fill="hsl(${hue},60%,90%)"><circle cx="80" cy="62" r="28"/>` +
    '<ellipse cx="80" cy="154" rx="56" ry="54"/></g></svg>';
  return `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`;
}
