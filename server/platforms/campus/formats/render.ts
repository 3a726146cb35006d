import { FILE_ATTRIBUTE } from '#contract/constants';
import { unlessRefused } from '../problems';
import type { QuestionDraft } from '../questions/question';
import type { EmbeddedFiles, LinkPictures } from './format';
import { toIdHtml } from './id-text';
import { toHtml, type Markup, type Shape } from './markup';

/** An author's text as unsanitised HTML, with its pictures and files linked. */
export type RenderText = (
  source: string,
  markup: Markup,
  shape?: Shape,
  files?: EmbeddedFiles,
) => string;

const FILE_REF = new RegExp(` ${FILE_ATTRIBUTE}="[^"]*"`, 'g');

/** Reads a question. Where its ids are made from other HTML than is shown, reads it again for them. */
export function readWithIds(
  link: LinkPictures,
  read: (render: RenderText) => QuestionDraft | null,
): QuestionDraft | null {
  const sameAsShown: boolean[] = [];
  const shown = read((source, markup, shape, files) => {
    const html = toHtml(source, markup, shape);
    const linked = link(html, files);
    const idHtml = unlessRefused(() => toIdHtml(source, markup, shape));
    sameAsShown.push(html === idHtml && !linked.includes(FILE_ATTRIBUTE));
    return linked;
  });
  if (!shown || sameAsShown.every(Boolean)) return shown;

  const named = unlessRefused(() =>
    read((source, markup, shape, files) =>
      link(toIdHtml(source, markup, shape), files).replace(FILE_REF, ''),
    ),
  );
  // A question that only the present reading takes has no earlier ids to keep.
  if (!named) return shown;
  copyIds(named.body, shown.body);
  return { ...shown, idStemHtml: named.stemHtml };
}

function copyIds(from: unknown, to: unknown): void {
  if (!isRecord(from) || !isRecord(to) || from.length !== to.length) return;
  if (typeof from.id === 'string') to.id = from.id;
  for (const [key, value] of Object.entries(from)) copyIds(value, to[key]);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
