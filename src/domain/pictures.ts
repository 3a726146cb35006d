/** No picture is drawn wider than the reading column. */
const COLUMN_PX = 720;
/** Beyond this an eye gains little, and the bytes grow with the square. */
const MAX_DENSITY = 2;

/** The widest that this device draws a picture in a page, in its own pixels. */
export function pictureWidthFor(screenWidth: number, density: number): number {
  return Math.ceil(Math.min(screenWidth || COLUMN_PX, COLUMN_PX) * Math.min(density, MAX_DENSITY));
}

/** A smaller copy's data address names the size of the whole, so the two are stored as one. */
export function withWholeSize(address: string, size: string): string {
  return address.replace(';base64,', `;whole=${size};base64,`);
}

/** Null unless the address is that of a smaller copy. */
export function wholeSizeOf(address: string): [number, number] | null {
  const found = /^data:image\/\w+;whole=(\d+)x(\d+);/.exec(address);
  return found && [Number(found[1]), Number(found[2])];
}
