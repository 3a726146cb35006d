import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSlides } from '../../tests/support/slides';

export const PHOTOS = 40;

/** Writes `photos.gift`, with a 3 MB slide in each question, and gives the slides' bytes in all. */
export async function writePhotoQuiz(folder: string): Promise<number> {
  const slides = await makeSlides(PHOTOS);
  const questions = slides.map(
    (_, n) => `[html]Is slide ${n} normal?<img src\\="slide-${n}.jpg" alt\\="A slide">{T}`,
  );
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'photos.gift'), questions.join('\n\n'));
  for (const [n, bytes] of slides.entries()) writeFileSync(join(folder, `slide-${n}.jpg`), bytes);
  return slides.reduce((sum, { length }) => sum + length, 0);
}
