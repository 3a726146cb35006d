import { z } from 'zod';
import { MAX_FILE_BYTES, MAX_FILES, type EssayRules, type FileRules } from '#contract/essay-rules';
import { paragraphOf } from '#contract/essay-text';
import { sanitiseEssay } from '../../../html/essay';
import { valueOf } from './controls';
import type { DrawnQuestion } from './question-type';

const count = z.coerce.number().catch(0);
const essaySettings = z.object({
  responseformat: z.enum(['editor', 'editorfilepicker', 'plain', 'monospaced', 'noinline']),
  responserequired: count,
  responsetemplate: z.string().catch(''),
  minwordlimit: count,
  maxwordlimit: count,
  /** -1 is any number. */
  attachments: count,
  attachmentsrequired: count,
  maxbytes: count,
});
type Settings = z.infer<typeof essaySettings>;

export const hasEditor = ({ format }: Pick<EssayRules, 'format'>) => format.startsWith('editor');

/** Null for a response format that a plugin has added. */
export function readEssayRules(question: DrawnQuestion): EssayRules | null {
  const { data: settings } = essaySettings.safeParse(question.settings);
  if (!settings) return null;
  const { responseformat: format, responsetemplate: template } = settings;
  const hasBox = format !== 'noinline';
  const needsText = hasBox && settings.responserequired > 0;
  const outline = hasEditor({ format }) ? sanitiseEssay(template) : paragraphOf(template);
  return {
    format,
    needsText,
    template: hasBox ? outline : '',
    // Moodle counts words only where it requires text.
    minWords: (needsText && settings.minwordlimit) || undefined,
    maxWords: (needsText && settings.maxwordlimit) || undefined,
    files: settings.attachments === 0 ? undefined : readFileRules(question, settings),
  };
}

export function draftIn({ controls }: DrawnQuestion, field: string): string | undefined {
  const control = controls.find(({ name }) => name === field);
  return control && valueOf(control.element);
}

function readFileRules(question: DrawnQuestion, settings: Settings): FileRules {
  // Only the file manager's script has the site's and the course's limits worked in.
  const draft = Number(draftIn(question, 'attachments'));
  const inScript = new RegExp(`"itemid":${draft},"list":.*?"maxbytes":"?(-?\\d+)`);
  const limits = [settings.maxbytes, Number(inScript.exec(question.html)?.[1]), MAX_FILE_BYTES];
  // The settings may name a group, such as `image`, which the page spells out.
  const endings = question.body
    .querySelectorAll('.attachments .form-filetypes-descriptions small')
    .flatMap(({ text }) => text.toLowerCase().match(/\.\S+/g) ?? []);
  return {
    min: settings.attachmentsrequired,
    max: settings.attachments > 0 ? Math.min(settings.attachments, MAX_FILES) : MAX_FILES,
    maxBytes: Math.min(...limits.filter((bytes) => bytes > 0)),
    types: [...new Set(endings)],
  };
}
