import sanitizeHtml from 'sanitize-html';
import { ESSAY_ATTRIBUTES, ESSAY_TAGS, keptStyles, OUTSIDE_SOURCE } from '#contract/essay-text';
import { isInlinePicture } from './embeds/drawings';
import { webLink } from './sanitise';

type Attributes = sanitizeHtml.Attributes;

const OUTWARD = { target: '_blank', rel: 'noopener noreferrer' };

export const MAX_ESSAY_DEPTH = 200;

/** Deeper HTML takes a parser very long, or overflows its stack. So this one stops at the limit. */
export function isTooDeep(html: string): boolean {
  let depth = 0;
  try {
    sanitizeHtml(html, {
      onOpenTag() {
        if (++depth > MAX_ESSAY_DEPTH) throw new RangeError('Too deep');
      },
      onCloseTag: () => depth--,
    });
    return false;
  } catch {
    return true;
  }
}

function clean(html: string, pictureOf: (attributes: Attributes) => Attributes): string {
  return sanitizeHtml(html, {
    allowedTags: ESSAY_TAGS,
    allowedAttributes: { '*': ESSAY_ATTRIBUTES, a: Object.keys(OUTWARD) },
    allowedSchemes: ['http', 'https', 'mailto'],
    allowedSchemesByTag: { img: ['data', 'http', 'https'] },
    allowProtocolRelative: false,
    parseStyleAttributes: false,
    transformTags: {
      '*'(tagName, { style = '', ...others }) {
        const kept = keptStyles(style);
        const attribs = { ...others, ...(kept && { style: kept }) };
        if (tagName === 'img') return { tagName, attribs: pictureOf(attribs) };
        return { tagName, attribs: { ...attribs, ...(tagName === 'a' && OUTWARD) } };
      },
    },
  }).trim();
}

/** A student's own HTML for the app. Nothing is left that runs, or calls another site. */
export function sanitiseEssay(html: string): string {
  return clean(html, ({ src = '', ...others }) => {
    if (isInlinePicture(src)) return { ...others, src };
    return webLink(src) ? { ...others, [OUTSIDE_SOURCE]: src } : others;
  });
}

/** The same for a platform's own pages, on which each picture has its address again. */
export function essayForPlatform(html: string, addressOf: (picture: Attributes) => string | null) {
  return clean(sanitiseEssay(html), (picture) => {
    const src = addressOf(picture) ?? webLink(picture[OUTSIDE_SOURCE] ?? null) ?? picture.src;
    const others = Object.entries(picture).filter(([name]) => !name.startsWith('data-'));
    return { ...Object.fromEntries(others), ...(src && { src }) };
  });
}
