import type { Section } from '#contract/catalogue';

/** Zoom is a multiple of the size at which a page fits the screen. */
export const MIN_ZOOM = 0.5;
export const MAX_ZOOM = 5;
const ZOOM_STEPS = [MIN_ZOOM, 0.75, 1, 1.25, 1.5, 2, 3, 4, MAX_ZOOM];
/** pdf.js rounds its scale, so a zoom is never quite on its step. */
const NEAR = 1.04;

export const zoomedIn = (zoom: number) => ZOOM_STEPS.find((step) => step > zoom * NEAR) ?? MAX_ZOOM;
export const zoomedOut = (zoom: number) =>
  ZOOM_STEPS.findLast((step) => step < zoom / NEAR) ?? MIN_ZOOM;

/** `current` is from 1. A search that is still reading pages may find more. */
export interface Matches {
  current: number;
  total: number;
}

export type Unreadable = 'damaged' | 'locked';

/** The id and name of a file's row in its course. A folder's files have rows of their own. */
export function rowOfFile(sections: Section[], resourceId: string) {
  for (const { _id, type, displayName, resources } of sections.flatMap(({ modules }) => modules)) {
    const resource = resources.find((one) => one._id === resourceId);
    if (!resource) continue;
    return type === 'folder'
      ? { _id: resourceId, name: resource.file.name }
      : { _id, name: displayName };
  }
  return undefined;
}
