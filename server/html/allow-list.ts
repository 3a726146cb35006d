import sanitizeHtml from 'sanitize-html';
import {
  COLOUR_ATTRIBUTE,
  FILE_ATTRIBUTE,
  GAP_ATTRIBUTE,
  HIGHLIGHT_ATTRIBUTE,
  NOTE_ATTRIBUTE,
  PICTURE_ATTRIBUTE,
} from '#contract/constants';
import { isInlinePicture } from './embeds/drawings';
import { LIST_STYLES } from './styles/lists';

const OUTWARD = { target: '_blank', rel: 'noopener noreferrer' };

const renamed = (tags: string, to: string) =>
  Object.fromEntries(tags.split(' ').map((tag) => [tag, to]));

const options: sanitizeHtml.IOptions = {
  allowedTags: `p div span br hr h3 h4 h5 h6 blockquote pre code ul ol li dl dt dd a img figure
    figcaption b strong i em u s del ins mark small sub sup abbr bdi q details summary table caption
    thead tbody tfoot tr th td`.split(/\s+/),
  allowedAttributes: {
    '*': ['dir', 'lang', 'style', HIGHLIGHT_ATTRIBUTE],
    a: ['href', 'target', 'rel', FILE_ATTRIBUTE, NOTE_ATTRIBUTE],
    abbr: ['title'],
    details: ['open'],
    em: [NOTE_ATTRIBUTE],
    img: ['src', 'alt', 'width', 'height', PICTURE_ATTRIBUTE],
    li: ['value'],
    ol: ['start', 'type', 'reversed'],
    span: [GAP_ATTRIBUTE, COLOUR_ATTRIBUTE, FILE_ATTRIBUTE, NOTE_ATTRIBUTE],
    td: ['colspan', 'rowspan'],
    th: ['colspan', 'rowspan', 'scope'],
  },
  allowedStyles: {
    '*': {
      border: [/^1px solid$/],
      color: [/^(#[\da-f]{6}|inherit)$/],
      'background-color': [/^#[\da-f]{8}$/],
      'font-style': [/^italic$/],
      'font-weight': [/^bold$/],
      'list-style-type': [new RegExp(`^(${LIST_STYLES.join('|')})$`)],
      'text-align': [/^center$/],
      'text-decoration': [/^overline$/],
    },
  },
  allowedSchemes: ['http', 'https', 'mailto'],
  allowedSchemesByTag: { img: ['data'] },
  allowProtocolRelative: false,
  transformTags: {
    ...renamed('h1 h2', 'h3'),
    ...renamed(
      'center section article aside header footer main nav address fieldset legend',
      'div',
    ),
    ...renamed('cite dfn var', 'i'),
    ...renamed('font big', 'span'),
    strike: 's',
    a: (tagName, attribs) => ({ tagName, attribs: { ...attribs, ...OUTWARD } }),
    img: (tagName, { src = '', ...attribs }) => ({
      tagName,
      attribs: { ...attribs, ...(isInlinePicture(src) && { src }) },
    }),
  },
};

/** A table's blank corner, which a screen reader would announce as a heading with no words. */
const EMPTY_HEADER_CELL = /<th\b[^>]*>\s*<\/th>/g;

/** The last step, and the only one that safety rests on. */
export function keepAllowed(html: string): string {
  return sanitizeHtml(html, options).replace(EMPTY_HEADER_CELL, '<td></td>').trim();
}
