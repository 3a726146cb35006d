import sharp from 'sharp';

const MAX_PIXELS = 52_000_000;
const MAX_SECONDS = 10;
const QUALITY = 80;
/** A copy that saves less than a fifth is not worth a second download on zoom. */
const WORTHWHILE = 0.8;

// libvips goes by a file's bytes, not its name, and knows many formats that we have no use for.
sharp.block({ operation: ['VipsForeignLoad'] });
sharp.unblock({
  operation: ['Jpeg', 'Png', 'Webp'].map((format) => `VipsForeignLoad${format}Buffer`),
});
sharp.cache(false);
// On some systems, one picture would otherwise take every core.
sharp.concurrency(1);

export interface SmallerCopy {
  bytes: Buffer;
  /** Of the picture that it was made from, as a browser draws that: `4000x3000`. */
  wholeSize: string;
}

/** WebP at most `width` wide, made off the event loop. Null where the picture is best sent whole. */
export async function shrinkPicture(whole: Buffer, width: number): Promise<SmallerCopy | null> {
  try {
    const picture = sharp(whole, { autoOrient: true, limitInputPixels: MAX_PIXELS });
    const { format, pages = 1, orientation = 1, autoOrient: size } = await picture.metadata();
    const isAnimated = pages > 1 || (format === 'png' && isAnimatedPng(whole));
    // Browsers agree on how to turn a JPEG only.
    if (isAnimated || (orientation > 1 && format !== 'jpeg')) return null;
    const bytes = await picture
      .resize({ width, withoutEnlargement: true })
      .webp({ quality: QUALITY, smartSubsample: true })
      .timeout({ seconds: MAX_SECONDS })
      .toBuffer();
    const wholeSize = `${size.width}x${size.height}`;
    return bytes.length < whole.length * WORTHWHILE ? { bytes, wholeSize } : null;
  } catch {
    // It is damaged or too large. A browser may still make something of it.
    return null;
  }
}

/** libvips reads only the first frame of these, and does not say that there are more. */
function isAnimatedPng(png: Buffer): boolean {
  return png.subarray(0, png.indexOf('IDAT')).includes('acTL');
}
