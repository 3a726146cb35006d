import { FILE_ATTRIBUTE, NOTE_ATTRIBUTE } from '#contract/constants';
import type { GetFileAddress } from '../components/rich-text/course-files';

const RATE = 8000;

/** Two seconds of a heart's two sounds, as 8-bit WAV. */
function heartSounds(): string {
  const samples = Array.from({ length: 2 * RATE }, (_, at) => {
    const time = (at / RATE) % 1;
    const loudness = Math.exp(-30 * (time < 0.35 ? time : time - 0.35));
    return 128 + Math.round(120 * loudness * Math.sin(2 * Math.PI * 90 * time));
  });
  const bytes = (...words: number[]) =>
    String.fromCharCode(...new Uint8Array(Uint32Array.from(words).buffer));
  const format = bytes(16, 0x1_0001, RATE, RATE, 0x8_0001);
  const data = bytes(samples.length) + String.fromCharCode(...samples);
  return `data:audio/wav;base64,${btoa(`RIFF${bytes(36 + samples.length)}WAVEfmt ${format}data${data}`)}`;
}

type FileState = 'loaded' | 'loading' | 'failed';

/** A recording as course HTML holds it. Its ref says how asking for its address will go. */
export const recordingHtml = (kind: 'audio' | 'video', state: FileState) =>
  `<span ${FILE_ATTRIBUTE}="${state}" ${NOTE_ATTRIBUTE}="${kind}">A recording</span>`;

export const fileLinkHtml = (state: FileState) => `<a ${FILE_ATTRIBUTE}="${state}">the handout</a>`;

export const fileAddress: GetFileAddress = (ref) => {
  if (ref === 'loaded') return Promise.resolve({ address: heartSounds() });
  if (ref === 'loading') return new Promise(() => undefined);
  return Promise.reject(new Error(`There is no file "${ref}".`));
};
