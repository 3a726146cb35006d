import { PICTURE_ATTRIBUTE } from '#contract/constants';
import type { LoadPicture } from '../components/rich-text/course-files';

const svg = (width: number, height: number, shapes: string) =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
  )}`;

const beat = 'h18q9-16 18 0h14l4 8 7-72 7 84 4-20h24q16-34 32 0h32';

const rhythmStrip = svg(
  640,
  150,
  `<pattern id="grid" width="16" height="16" patternUnits="userSpaceOnUse">
     <path d="M16 0H0V16" fill="none" stroke="#f3c4c4"/>
   </pattern>
   <rect width="640" height="150" fill="url(#grid)"/>
   <path d="M0 100${beat.repeat(4)}" fill="none" stroke="#222" stroke-width="2"/>`,
);

export const portrait = svg(
  80,
  80,
  `<rect width="80" height="80" fill="#f0d9b5"/><circle cx="40" cy="32" r="15" fill="#8a5a3c"/>
   <circle cx="40" cy="80" r="29" fill="#2f7d89"/>`,
);

type PictureState = 'loaded' | 'loading' | 'failed';

/** A picture as course HTML holds it. Its ref says how fetching it will go. */
export const pictureHtml = (state: PictureState) =>
  `<img ${PICTURE_ATTRIBUTE}="${state}" alt="A rhythm strip of four regular beats">`;

export const loadPicture: LoadPicture = (ref) => {
  if (ref === 'loaded') return Promise.resolve(rhythmStrip);
  if (ref === 'loading') return new Promise(() => undefined);
  return Promise.reject(new Error(`There is no picture "${ref}".`));
};
