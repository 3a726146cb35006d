import { hasAllowedType, type FileRules } from '#contract/essay-rules';

/** A photo under this goes as it is. */
const LIGHT_BYTES = 1_000_000;
/** The longer side of each try. At the first, a page of handwriting is still sharp. */
const SIDES = [2000, 1500, 1100, 800];
const QUALITY = 0.8;

/**
 * A large picture as a smaller one, of a type that the essay takes. Any other file, and a picture
 * that the browser cannot read, comes back as it is.
 */
export async function shrinkPhoto(file: File, rules: FileRules): Promise<File> {
  const isAllowed = hasAllowedType(rules, file.name);
  const goal = Math.min(LIGHT_BYTES, rules.maxBytes);
  if (!/^image\/(jpeg|png|webp|hei[cf])$/.test(file.type)) return file;
  if (isAllowed && file.size <= goal) return file;
  const stem = file.name.replace(/\.[^.]*$/, '');
  const name = ['.jpg', '.jpeg', '.png']
    .map((ending) => stem + ending)
    .find((one) => hasAllowedType(rules, one));
  // This also turns it the way that the phone was held.
  const picture = name ? await createImageBitmap(file).catch(() => null) : null;
  if (!name || !picture) return file;

  const type = name.endsWith('.png') ? 'image/png' : 'image/jpeg';
  let smaller = file;
  for (const side of SIDES) {
    smaller = new File([await redraw(picture, side, type)], name, { type });
    if (smaller.size <= goal) break;
  }
  picture.close();
  return isAllowed && file.size <= smaller.size ? file : smaller;
}

export function redraw(picture: ImageBitmap, side: number, type: string): Promise<Blob> {
  const scale = Math.min(1, side / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The photo could not be drawn.');
  // What is transparent would be black in a JPEG.
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  return new Promise((resolve, reject) => {
    const settle = (blob: Blob | null) =>
      blob ? resolve(blob) : reject(new Error('The photo could not be written.'));
    canvas.toBlob(settle, type, QUALITY);
  });
}
