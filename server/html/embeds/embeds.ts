import { FILE_ATTRIBUTE, NOTE_ATTRIBUTE, PICTURE_ATTRIBUTE } from '#contract/constants';
import { createNote, sayLost } from '../notes';
import {
  attributeOf,
  createText,
  elementsIn,
  isElement,
  rewrite,
  setAttribute,
  textIn,
  type Child,
  type Element,
  type Parent,
} from '../tree';
import { isNameIn, kindOf, namesMedia, onTheWeb } from './addresses';
import { isInlinePicture, toPicture } from './drawings';

const VIDEO_SITE = /^https?:\/\/([\w-]+\.)*(youtube(-nocookie)?\.com|youtu\.be|vimeo\.com)\//i;
/** Every phone plays these, so among several sources they come first. */
const WIDELY_PLAYED = /\.(mp3|m4a|mp4|wav)\b/i;
/** A path to a file, as opposed to an address or a page of this site. */
const LOCAL_FILE = /^@@PLUGINFILE@@|^(?![a-z]+:|\/|www\.)[^?#]*\.\w{2,5}([?#]|$)/i;

/**
 * Turns all that a text embeds into a picture, a player's place, a link or a note. None of them
 * shows a file's name, which is often the diagnosis.
 */
export function convertEmbeds(root: Parent): void {
  rewrite(root, function convert(node): Child[] | undefined {
    if (!isElement(node)) return undefined;
    setAttribute(node, NOTE_ATTRIBUTE);
    switch (node.tagName) {
      case 'img':
        return convertPicture(node);
      case 'svg':
        return toPicture(node);
      case 'audio':
      case 'video':
      case 'iframe':
      case 'object':
      case 'embed':
        return convertPlayer(node);
      case 'canvas':
      case 'applet':
        return sayLost('lost-embed');
      case 'a':
        rewrite(node, convert);
        return convertLink(node);
      default:
        setAttribute(node, FILE_ATTRIBUTE);
        return undefined;
    }
  });
}

function convertPicture(image: Element): Child[] {
  const src = attributeOf(image, 'src') ?? '';
  const description = attributeOf(image, 'alt') ?? '';
  const path = attributeOf(image, PICTURE_ATTRIBUTE) ?? src;
  const alt = namesMedia(description) || isNameIn(description, path) ? '' : description;
  setAttribute(image, 'alt', alt);
  if (attributeOf(image, PICTURE_ATTRIBUTE) !== undefined) {
    setAttribute(image, 'src');
    return [image];
  }
  if (isInlinePicture(src)) return [image];
  // Loading it would tell another site who reads what, so the student chooses whether to go.
  const href = onTheWeb(src);
  if (href) return spaced(createNote('outside-picture', 'a', { href }));
  return [createText(alt), ...sayLost('lost-picture')];
}

function convertPlayer(player: Element): Child[] {
  const inside = elementsIn(player);
  const sources = [player, ...inside]
    .filter(({ tagName }) => tagName !== 'track' && tagName !== 'img')
    .map((element) => ({ address: addressOf(element), ref: attributeOf(element, FILE_ATTRIBUTE) }))
    .filter(({ address }) => address);
  const own = sources.filter(({ ref }) => ref);
  const { ref, address = '' } =
    own.find((source) => WIDELY_PLAYED.test(source.address)) ??
    own[0] ??
    sources.find((source) => onTheWeb(source.address)) ??
    sources[0] ??
    {};

  const named = VIDEO_SITE.test(onTheWeb(address) ?? '') ? 'video' : kindOf(address);
  const kind = [player.tagName, named].find((name) => name === 'audio' || name === 'video');
  const href = onTheWeb(address);
  if (ref && kind) {
    const hasSubtitles = inside.some(({ tagName }) => tagName === 'track');
    return [...holdPlace(kind, ref), ...(hasSubtitles ? sayLost('lost-subtitles') : [])];
  }
  if (ref) return spaced(createNote('file', 'a', { ...(href && { href }), [FILE_ATTRIBUTE]: ref }));
  if (href) return spaced(createNote(`outside-${kind ?? 'embed'}`, 'a', { href }));
  return sayLost(`lost-${kind ?? 'embed'}`);
}

function addressOf(element: Element): string {
  // Moodle's player is given a YouTube address in its settings, and has no source.
  const settings = attributeOf(element, 'data-setup-lazy') ?? '';
  const written = ['src', 'data', 'href'].map((name) => attributeOf(element, name)).find(Boolean);
  return written ?? /"src": ?"([^"]+)"/.exec(settings)?.[1]?.replaceAll('&amp;', '&') ?? '';
}

function convertLink(link: Element): Child[] {
  const href = attributeOf(link, 'href') ?? '';
  const ref = attributeOf(link, FILE_ATTRIBUTE);
  const kind = kindOf(href);
  const words = textIn(link).trim();
  const inside = elementsIn(link);
  const isMedia = kind === 'audio' || kind === 'video';
  const hasPicture = inside.some(({ tagName }) => tagName === 'img');
  const isFileName = namesMedia(words) || ((isMedia || kind === 'image') && isNameIn(words, href));
  const isUnnamed = !hasPicture && (!words || isFileName || onTheWeb(words) !== undefined);
  const label = isUnnamed ? [] : link.childNodes;

  // One link cannot hold another.
  if (inside.some(({ tagName }) => tagName === 'a')) return link.childNodes;
  if (ref && isMedia) return [...label, ...holdPlace(kind, ref)];
  if (ref) {
    // An app that does not know the ref opens the file on the platform.
    const address = onTheWeb(href);
    setAttribute(link, 'href', address);
    const attributes = { ...(address && { href: address }), [FILE_ATTRIBUTE]: ref };
    return [isUnnamed ? createNote('file', 'a', attributes) : link];
  }
  // Moodle makes a player of such a link, so its students never see the name.
  if (isMedia && isUnnamed && onTheWeb(href)) return [createNote(`outside-${kind}`, 'a', { href })];
  if (kind === 'image' && isUnnamed && onTheWeb(href)) {
    return [createNote('outside-picture', 'a', { href })];
  }
  const isMissingFile = LOCAL_FILE.test(href);
  return isMissingFile ? [...label, ...sayLost(isMedia ? `lost-${kind}` : 'lost-file')] : [link];
}

function holdPlace(kind: 'audio' | 'video', ref: string): Child[] {
  return spaced(createNote(kind, 'span', { [FILE_ATTRIBUTE]: ref }));
}

function spaced(element: Element): Child[] {
  return [createText(' '), element, createText(' ')];
}
