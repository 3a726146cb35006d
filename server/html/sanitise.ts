import sanitizeHtml, { type Attributes, type Tag } from 'sanitize-html';
import { GAP_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { memoise } from './memoise';

const INLINE_PICTURE = /^data:image\/(png|jpeg|gif|webp);base64,/i;
const WEB_ADDRESS = /^https?:\/\//i;
const OUTWARD = { target: '_blank', rel: 'noopener noreferrer' };

const options: sanitizeHtml.IOptions = {
  allowedTags: `p div span br hr h3 h4 h5 h6 blockquote pre code ul ol li dl dt dd a img figure
    figcaption b strong i em u s del ins mark small sub sup abbr bdi table caption thead tbody tfoot
    tr th td`.split(/\s+/),
  allowedAttributes: {
    '*': ['dir', 'lang', 'style'],
    a: ['href', 'target', 'rel'],
    abbr: ['title'],
    img: ['src', 'alt', 'width', 'height', PICTURE_ATTRIBUTE],
    ol: ['start', 'type'],
    span: [GAP_ATTRIBUTE],
    td: ['colspan', 'rowspan'],
    th: ['colspan', 'rowspan', 'scope'],
  },
  // Emphasis can carry a question's meaning. Colours and sizes would fight the theme.
  allowedStyles: {
    '*': {
      'font-style': [/^italic$/],
      'font-weight': [/^(bold|[6-9]00)$/],
      'text-align': [/^center$/],
      'text-decoration': [/^(underline|line-through)$/],
    },
  },
  allowedSchemes: ['http', 'https', 'mailto'],
  allowedSchemesByTag: { img: ['data'] },
  allowProtocolRelative: false,
  transformTags: {
    h1: 'h3',
    h2: 'h3',
    a: (tagName, attribs) => ({ tagName, attribs: { ...attribs, ...OUTWARD } }),
    img: keepPictureLocal,
    audio: linkToSource,
    video: linkToSource,
    iframe: linkToSource,
    source: linkToSource,
  },
};

/** A table's blank corner, which a screen reader would announce as a heading with no words. */
const EMPTY_HEADER_CELL = /<th\b[^>]*>\s*<\/th>/g;

const clean = memoise((html) =>
  sanitizeHtml(html, options).replace(EMPTY_HEADER_CELL, '<td></td>').trim(),
);

/** Course HTML with nothing left that runs, styles the page or calls another site by itself. */
export function sanitise(html: string): string {
  return html.includes('<') ? clean(html) : html.trim();
}

function keepPictureLocal(tagName: string, { src = '', ...attribs }: Attributes): Tag {
  const picture = { alt: '', ...attribs };
  if (PICTURE_ATTRIBUTE in attribs) return { tagName, attribs: picture };
  if (INLINE_PICTURE.test(src)) return { tagName, attribs: { ...picture, src } };
  return linkToSource(tagName, { ...attribs, src });
}

/** Loading it would tell another site who reads what, so the student chooses whether to go. */
function linkToSource(_tagName: string, { src = '', alt = '' }: Attributes): Tag {
  if (!WEB_ADDRESS.test(src)) return { tagName: 'span', attribs: {}, ...(alt && { text: alt }) };
  return { tagName: 'a', attribs: { href: src, ...OUTWARD }, text: alt || src };
}

/** A link that is safe to hand to the browser as an `href`, or null. */
export function webLink(address: string | null): string | null {
  return address !== null && /^(https?:\/\/|mailto:)/i.test(address) ? address : null;
}
