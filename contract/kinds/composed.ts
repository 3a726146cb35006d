import { MAX_ESSAY_HTML_LENGTH, printOfFile, type EssayFile } from '../essay-rules';
import { countWords, paragraphOf, printOf } from '../essay-text';
import { isRecordOf, type AnswerKind } from './kind';
import { textToHtml } from './written';

/** An essay's text as HTML, and the files attached to it. */
export interface Composed {
  html: string;
  files: EssayFile[];
}

/** An essay that is nothing but this text. */
export function composedOf(text: string): Composed {
  return { html: paragraphOf(text.trim()), files: [] };
}

export const composed: AnswerKind<Composed> = {
  schema: ({ z, id }) =>
    z.object({
      html: z.string().max(MAX_ESSAY_HTML_LENGTH),
      files: z
        .array(
          z.object({
            name: z.string().min(1).max(255),
            size: z.number().int().min(0),
            upload: id.optional(),
          }),
        )
        .max(200),
    }),
  blank: { html: '', files: [] },
  isTyped: true,
  isIntact(stored) {
    const { html, files } = (stored ?? {}) as Partial<Composed>;
    const isFile = (file: unknown) => typeof (file as EssayFile | null)?.name === 'string';
    return typeof html === 'string' && Array.isArray(files) && isRecordOf(files, isFile);
  },
  fingerprint: ({ html, files }) =>
    [printOf(html), ...files.map(printOfFile).sort()].join('\uE002'),
  printsAs: 'written',
  isComplete({ html, files }, { payload }) {
    const { needsText, minWords = 0, maxWords = Infinity, files: asked } = payload?.richessay ?? {};
    const words = countWords(html);
    const isInLimits = words >= minWords && words <= maxWords;
    return files.length >= (asked?.min ?? 0) && (printOf(html) ? isInLimits : !needsText);
  },
  fits: () => true,
  renamed: (value) => value,
  describe({ html, files }) {
    const names = files.map(({ name }) => `<li>${textToHtml(name)}</li>`).join('');
    const text = printOf(html) && `<div>${html.replace(/ style="[^"]*"/g, '')}</div>`;
    return text + (names && `<ul>${names}</ul>`);
  },
  judge: () => null,
};
