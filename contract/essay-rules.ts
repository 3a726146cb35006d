/** What an essay asks for and allows. No zod here: the app imports this file at run time. */

import type { z } from 'zod';
import type { SchemaTools } from './kinds/kind';

/** Rounds' own limits, which hold whatever Moodle allows. */
export const MAX_FILE_BYTES = 10_000_000;
export const MAX_FILES = 10;
export const MAX_FILE_NAME_LENGTH = 200;
export const MAX_ESSAY_HTML_LENGTH = 200_000;
/** A file goes up in pieces, so that a lost connection costs only one of them. */
export const PIECE_BYTES = 128 * 1024;

export const essayRulesSchema = ({ z }: SchemaTools) =>
  z.object({
    /** Moodle's names. `noinline` takes no text, and `editorfilepicker` may hold pictures. */
    format: z.enum(['editor', 'editorfilepicker', 'plain', 'monospaced', 'noinline']),
    needsText: z.boolean(),
    /** Sanitised HTML to start from. Left as it is, it is no answer. */
    template: z.string(),
    minWords: z.number().optional(),
    maxWords: z.number().optional(),
    /** The stricter of Moodle's limits and Rounds'. No `types` means any. */
    files: z
      .object({
        min: z.number(),
        max: z.number(),
        maxBytes: z.number(),
        types: z.array(z.string()),
      })
      .optional(),
  });

export type EssayRules = z.infer<ReturnType<typeof essayRulesSchema>>;
export type FileRules = NonNullable<EssayRules['files']>;

export interface EssayFile {
  name: string;
  size: number;
  /** Names its bytes on the device that added it, and on their way to the platform. */
  upload?: string;
}

/** From 4.5, Moodle may rewrite such a photo as it arrives, to take out where it was shot. */
export const mayBeRewritten = (name: string) => /\.(jpe?g|jpe|tiff?)$/i.test(name);

/** Moodle tells nothing of a file but its name and size. */
export function printOfFile({ name, size }: EssayFile): string {
  return mayBeRewritten(name) ? name : `${name}/${size}`;
}

export function isAmong(files: EssayFile[], file: EssayFile): boolean {
  return files.map(printOfFile).includes(printOfFile(file));
}

/** Without the signs that Moodle would take out of it. A name that is too long keeps its ending. */
export function cleanFileName(name: string): string {
  const kept = Array.from(name.replace(/[\p{Cc}\p{Cs}&<>"`|':\\/]/gu, ''));
  const clean = kept
    .slice(-MAX_FILE_NAME_LENGTH / 2)
    .join('')
    .trim();
  return /^\.{0,2}$/.test(clean) ? 'file' : clean;
}

export function hasAllowedType({ types }: FileRules, name: string): boolean {
  return types.length === 0 || types.some((ending) => name.toLowerCase().endsWith(ending));
}

export type FileFault = 'tooMany' | 'wrongType' | 'tooLarge' | 'empty';

/** Why a file cannot join so many others. Null if it can. */
export function findFileFault(rules: FileRules, file: EssayFile, others: number): FileFault | null {
  if (others >= rules.max) return 'tooMany';
  if (!hasAllowedType(rules, file.name)) return 'wrongType';
  if (file.size > rules.maxBytes) return 'tooLarge';
  return file.size === 0 ? 'empty' : null;
}
