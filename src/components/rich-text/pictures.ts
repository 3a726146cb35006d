import { PICTURE_ATTRIBUTE } from '#contract/constants';
import { wholeSizeOf } from '../../domain/pictures';
import { messages } from '../../messages';
import type { LoadPicture } from './course-files';

/** A tap on these follows a link, or drags or places something. */
const NOT_ZOOMED = 'a, [data-no-zoom]';

export function showPictures(root: HTMLElement, load: LoadPicture): void {
  root.querySelectorAll<HTMLImageElement>('img[src]').forEach(offerZoom);
  for (const image of root.querySelectorAll<HTMLImageElement>(`img[${PICTURE_ATTRIBUTE}]`)) {
    void showPicture(image, load);
  }
}

async function showPicture(image: HTMLImageElement, load: LoadPicture): Promise<void> {
  const description = (image.dataset.description ??= image.alt);
  try {
    image.src = await load(image.getAttribute(PICTURE_ATTRIBUTE) ?? '');
    image.alt = description;
    image.onclick = null;
    delete image.dataset.failed;
    offerZoom(image);
  } catch {
    image.alt = messages.pictureFailed;
    image.dataset.failed = '';
    image.onclick = (event) => {
      // The picture may be a choice, and this tap is not an answer.
      event.preventDefault();
      void showPicture(image, load);
    };
  }
}

/** Inside a choice or a link, a picture already has a job for the keyboard. */
function offerZoom(image: HTMLImageElement): void {
  if (image.closest(`label, ${NOT_ZOOMED}`)) return;
  image.tabIndex = 0;
  image.role = 'button';
  image.ariaLabel = messages.enlarge(image.alt || messages.picture);
}

/** The picture that a tap asks to see larger. In a choice, the first tap is the answer. */
export function pictureToZoom(target: EventTarget): HTMLImageElement | null {
  if (!(target instanceof HTMLImageElement) || !target.src || target.closest(NOT_ZOOMED))
    return null;
  const choice = target.closest('label')?.control;
  const isAnswering =
    choice instanceof HTMLInputElement &&
    !choice.disabled &&
    (!choice.checked || choice.type === 'checkbox');
  return isAnswering ? null : target;
}

export interface Zoomed {
  src: string;
  description: string;
  /** The ref by which to fetch the whole picture, if `src` is a smaller copy. */
  whole?: string;
}

export function toZoomed(image: HTMLImageElement): Zoomed {
  const { src, alt: description } = image;
  const ref = wholeSizeOf(src) && image.getAttribute(PICTURE_ATTRIBUTE);
  return { src, description, whole: ref ?? undefined };
}
