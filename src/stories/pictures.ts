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

const heart = svg(
  560,
  380,
  `<g stroke="#5b2b33" stroke-width="3" stroke-linejoin="round">
     <path d="M208 90V22h38v68" fill="#9dbfe3"/>
     <path d="M288 96V62q0-42 46-42t46 42v28h-32V64q0-14-14-14t-14 14v32" fill="#ec9a9a"/>
     <path d="M280 88C220 60 160 84 162 160c2 90 70 170 148 198 62-38 96-120 90-198-4-72-60-96-120-72z" fill="#d98383"/>
     <path d="M268 104c-46-18-92 0-90 58h90z" fill="#cfe1f4"/>
     <path d="M294 104c46-18 88 0 90 58h-90z" fill="#fbdada"/>
     <path d="M182 180c10 62 46 112 94 140l-8-140z" fill="#cfe1f4"/>
     <path d="M296 180l16 148c40-36 62-90 62-148z" fill="#fbdada"/>
   </g>
   <path d="M134 128h84M134 238h100M426 128h-90M426 238h-92" stroke="#333" stroke-width="1.5"/>`,
);

const cell = (nucleus: string) =>
  svg(96, 72, `<circle cx="48" cy="36" r="32" fill="#f6dde6" stroke="#b9849c"/>${nucleus}`);

const drawings: Partial<Record<string, string>> = {
  loaded: rhythmStrip,
  heart,
  lymphocyte: cell('<circle cx="46" cy="36" r="24" fill="#5d3f8f"/>'),
  neutrophil: cell(
    '<path d="M32 42l10-17 18 3 2 18" fill="none" stroke="#5d3f8f" stroke-width="11" stroke-linecap="round" stroke-dasharray="5 11"/>',
  ),
};

export const heartHtml = `<img ${PICTURE_ATTRIBUTE}="heart" alt="The heart in section, from the front">`;

export const cellHtml = (name: 'lymphocyte' | 'neutrophil') =>
  `<img ${PICTURE_ATTRIBUTE}="${name}" alt="A cell with a ${name === 'lymphocyte' ? 'round' : 'lobed'} nucleus">`;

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
  const drawing = drawings[ref];
  if (drawing) return Promise.resolve(drawing);
  if (ref === 'loading') return new Promise(() => undefined);
  return Promise.reject(new Error(`There is no picture "${ref}".`));
};
