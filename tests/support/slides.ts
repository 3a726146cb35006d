import sharp from 'sharp';

/** How far apart the cells are and how far the grain strays, for about 3 MB at 4000 by 3000. */
const [CELL_PX, GRAIN] = [44, 16];

/**
 * Makes distinct JPEGs that look like stained tissue. The cells are large enough to survive
 * shrinking, where grain alone would average out and flatter a smaller copy.
 */
export async function makeSlides(count: number, width = 4000, height = 3000): Promise<Buffer[]> {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const across = width + count;
  const pixels = new Uint8ClampedArray(across * height * 3).fill(235);
  function paint([x, y]: [number, number], radius: number, colour: number[]): void {
    for (let row = Math.max(0, y - radius); row < Math.min(height, y + radius); row++) {
      const half = Math.round(Math.sqrt(radius ** 2 - (row - y) ** 2));
      for (let column = Math.max(0, x - half); column < Math.min(across, x + half); column++)
        pixels.set(colour, (row * across + column) * 3);
    }
  }
  for (let cell = 0; cell < (across * height) / CELL_PX ** 2; cell++) {
    const centre: [number, number] = [random(across), random(height)];
    const [light, dark] = [random(70), random(60)];
    paint(centre, 16 + random(18), [205 + light / 2, 115 + light, 160 + light]);
    paint(centre, 5 + random(7), [60 + dark, 30 + dark, 90 + dark]);
  }
  pixels.forEach((value, at) => (pixels[at] = value + random(GRAIN) - GRAIN / 2));

  const slides = [];
  for (let left = 0; left < count; left++) {
    const part = sharp(pixels, { raw: { width: across, height, channels: 3 } }).extract({
      left,
      top: 0,
      width,
      height,
    });
    slides.push(await part.jpeg({ quality: 85 }).toBuffer());
  }
  return slides;
}
