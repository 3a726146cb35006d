import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { DOCUMENT } from '../formats/decode';
import { MAX_SETTINGS_BYTES } from '../limits';
import { ContentError, quoted } from '../problems';
import type { Content } from './model';
import { describeReadError, readText, type ContentFile, type Folder } from './scan';
import { noteOn } from './setting-notes';

/** Notepad and other editors add an extension of their own, which Windows then hides. */
export const SETTINGS_EXTENSION = /\.ya?ml(\.(txt|text|rtf|docx?|odt))*$/i;

export function isSettingsFile({ name }: ContentFile): boolean {
  return SETTINGS_EXTENSION.test(name);
}

/** The folder's `<name>.yaml`, in any case. */
export function findSettings(folder: Folder, name: string): ContentFile | undefined {
  return folder.files.find(
    (file) =>
      isSettingsFile(file) &&
      file.name.replace(SETTINGS_EXTENSION, '').toLowerCase() === name.toLowerCase(),
  );
}

/** The settings of a file in this folder, which may be named "Heart.gift.txt", "Heart.gift" or "Heart". */
export function findSettingsOf(folder: Folder, { name }: ContentFile): ContentFile | undefined {
  const names = [name, name.replace(/\.txt$/i, ''), stemOf(name)];
  return names.map((one) => findSettings(folder, one)).find(Boolean);
}

export function stemOf(name: string): string {
  const extension = SETTINGS_EXTENSION.test(name)
    ? SETTINGS_EXTENSION
    : /(\.(gift|aiken))?\.[a-z][a-z\d]{0,4}$/i;
  return name.replace(extension, '') || name;
}

export function saysQuiz(file: ContentFile | undefined): boolean {
  return file !== undefined && readEntries(file, () => undefined).get('type')?.value === 'quiz';
}

/**
 * The settings that can be read. Any fault makes `available` false, since a misspelt key might have
 * been the password or opening time of an exam. Messages never repeat a value.
 */
export function readSettings<Schema extends z.ZodObject>(
  file: ContentFile | undefined,
  schema: Schema,
  { problems, notes }: Pick<Content, 'problems' | 'notes'>,
): z.output<Schema> & { available: boolean } {
  if (!file) return { available: true, ...schema.parse({}) };
  const countBefore = problems.length;
  const report = (line: number | null, message: string) =>
    problems.push({ file: file.path, line, message });

  const entries = readEntries(file, report);
  const known = Object.keys(schema.shape);
  for (const [key, { line, note }] of entries) {
    if (known.includes(key)) {
      if (note) notes.push({ file: file.path, line, message: note });
      continue;
    }
    report(line, `Unknown key ${quoted(key)}. The keys here are ${known.join(', ')}.`);
    entries.delete(key);
  }

  for (;;) {
    const given = [...entries].map(([key, { value }]) => [key, value]);
    const { data, error } = schema.safeParse(
      Object.fromEntries(given.filter(([, value]) => value)),
    );
    if (data) {
      const isSound = problems.length === countBefore;
      return { ...data, available: isSound && data.available !== false };
    }
    const key = String(error?.issues[0]?.path[0]);
    report(entries.get(key)?.line ?? null, `${key} ${error?.issues[0]?.message ?? 'is wrong'}.`);
    if (!entries.delete(key)) entries.clear();
  }
}

/** The keys of a file, or null if it is no sound YAML. */
export function readKeys(file: ContentFile): string[] | null {
  const faults: string[] = [];
  const entries = readEntries(file, (_, message) => faults.push(message));
  return faults.length > 0 ? null : [...entries.keys()];
}

type Report = (line: number | null, message: string) => void;

const parsed = new WeakMap<
  ContentFile,
  { entries: ReturnType<typeof parseEntries>; faults: Parameters<Report>[] }
>();

/** A file is parsed once, however often its folder is loaded. */
function readEntries(file: ContentFile, report: Report) {
  const faults: Parameters<Report>[] = [];
  const known = parsed.get(file) ?? {
    entries: parseEntries(file, (...fault) => faults.push(fault)),
    faults,
  };
  parsed.set(file, known);
  for (const fault of known.faults) report(...fault);
  return new Map(known.entries);
}

function parseEntries(file: ContentFile, report: Report) {
  const entries = new Map<string, { line: number; value: unknown; note: string | null }>();
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  try {
    if (file.size > MAX_SETTINGS_BYTES) {
      throw new ContentError(`It is larger than ${MAX_SETTINGS_BYTES / 1024} kB.`);
    }
    const source = readText(file, MAX_SETTINGS_BYTES);
    if (DOCUMENT.test(source)) throw new ContentError('This is a document. Save it as plain text.');
    const { contents, errors } = parseDocument(source, { schema: 'failsafe', lineCounter });
    const [fault] = errors;
    if (fault) {
      const cause = fault.code.toLowerCase().replaceAll('_', ' ');
      const advice = 'Write each key once, and put text that holds ": " in quotes.';
      report(lineAt(fault.pos[0]), `This is not valid YAML (${cause}). ${advice}`);
    } else if (isMap(contents)) {
      for (const { key, value } of contents.items) {
        const line = lineAt(key.range[0]);
        // `password: #1` is a key with a comment, which must not pass for "no password".
        if (isScalar(value) && !value.value && value.comment) {
          report(line, `${String(key)} has only a comment. Put text that starts with # in quotes.`);
        }
        entries.set(String(key), {
          line,
          value: isScalar(value) ? value.value : value,
          note: noteOn(String(key), value, source),
        });
      }
    } else if (contents && !(isScalar(contents) && contents.value === '')) {
      report(lineAt(contents.range[0]), 'Settings are lines such as "name: Anatomy".');
    }
  } catch (error) {
    report(null, error instanceof ContentError ? error.message : describeReadError(error));
  }
  return entries;
}
