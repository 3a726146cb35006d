import mime from 'mime';
import { z } from 'zod';
import type { CourseModule, Section } from '#contract/catalogue';
import { htmlToText } from '../../../html/text';
import { digest } from '../../../security/digest';
import type { PlatformResource } from '../../platform';
import { cleanHtml } from '../site/html';

const content = z.object({
  type: z.string(),
  filename: z.string().nullish(),
  filepath: z.string().nullish(),
  filesize: z.number().nullish(),
  fileurl: z.string().nullish(),
  mimetype: z.string().nullish(),
  sortorder: z.number().nullish(),
  timemodified: z.number().nullish(),
  /** A book's table of contents, or the title of one of its chapters. */
  content: z.string().nullish(),
});
const completionData = z.object({
  state: z.number(),
  istrackeduser: z.boolean().default(true),
  isoverallcomplete: z.boolean().optional(),
  details: z
    .array(z.object({ rulevalue: z.object({ status: z.number(), description: z.string() }) }))
    .default([]),
});
const restriction = {
  uservisible: z.boolean().default(true),
  availabilityinfo: z.string().nullish(),
};
const module = z.object({
  ...restriction,
  id: z.number(),
  instance: z.number(),
  modname: z.string(),
  name: z.string(),
  description: z.string().nullish(),
  url: z.string().nullish(),
  visibleoncoursepage: z.number().default(1),
  completion: z.number().default(0),
  completiondata: completionData.optional(),
  dates: z.array(z.object({ dataid: z.string().nullish(), timestamp: z.number() })).default([]),
  customdata: z.string().nullish(),
  contents: z.array(content).default([]),
});
export type MoodleModule = z.infer<typeof module>;

export const courseContents = z.array(
  z.object({
    ...restriction,
    id: z.number(),
    name: z.string(),
    summary: z.string().nullish(),
    component: z.string().nullish(),
    modules: z.array(module),
  }),
);
export type CourseContents = z.infer<typeof courseContents>;

const KNOWN_TYPES = [
  'quiz',
  'resource',
  'url',
  'forum',
  'chat',
  'label',
  'page',
  'folder',
  'subsection',
] as const;

const OPENS_AS = new Map<string, CourseModule['opensAs']>([
  ['forum', 'forum'],
  ['book', 'book'],
  ['assign', 'assignment'],
]);

/** State 3 is complete with a failing grade, which only newer Moodles say how to count. */
export function isComplete({ completiondata: data }: MoodleModule): boolean {
  return data?.isoverallcomplete ?? (data?.state === 1 || data?.state === 2);
}

export function toSections(contents: CourseContents, course: string, siteUrl: string): Section[] {
  const parents = new Map(
    contents.flatMap(({ id, modules }) => modules.map((one) => [subsectionOf(one), String(id)])),
  );
  return contents
    .filter(({ id, component }) => !component || parents.has(String(id)))
    .map((section) => ({
      _id: String(section.id),
      course,
      parent: parents.get(String(section.id)) ?? null,
      displayName: htmlToText(section.name),
      displaySummary: cleanHtml(textOf(section, section.summary), siteUrl),
      available: section.uservisible,
      modules: section.modules
        .filter((one) => one.visibleoncoursepage !== 0)
        .map((one) => toModule(one, course, siteUrl)),
    }));
}

function toModule(source: MoodleModule, course: string, siteUrl: string): CourseModule {
  const type = KNOWN_TYPES.find((known) => known === source.modname) ?? 'other';
  const link = type === 'url' ? targetOf(source) : source.url;
  return {
    _id: String(source.id),
    type,
    opensAs: OPENS_AS.get(source.modname),
    displayName: htmlToText(source.name),
    activity:
      type === 'quiz'
        ? String(source.instance)
        : (subsectionOf(source) ?? `${course}-${source.id}`),
    available: source.uservisible,
    displayText: cleanHtml(textOf(source, source.description), siteUrl),
    link: source.uservisible ? (link ?? null) : null,
    resources: filesOf(source, course).map(({ _id, file }) => ({ _id, file })),
  };
}

function textOf(
  { uservisible, availabilityinfo }: Pick<MoodleModule, keyof typeof restriction>,
  ownText: string | null | undefined,
) {
  return uservisible ? ownText : availabilityinfo;
}

function subsectionOf({ modname, customdata }: MoodleModule): string | null {
  if (modname !== 'subsection') return null;
  return /"sectionid":"?(\d+)/.exec(customdata ?? '')?.[1] ?? null;
}

export function targetOf({ contents }: MoodleModule): string | null {
  return contents.find(({ type }) => type === 'url')?.fileurl ?? null;
}

export interface ModuleFile extends PlatformResource {
  address: string;
}

/** All of a folder's files, or a resource's main one. Each id leads back to its module. */
export function filesOf(source: MoodleModule, course: string): ModuleFile[] {
  const isFolder = source.modname === 'folder';
  if (!isFolder && source.modname !== 'resource') return [];
  const files = source.contents.filter(({ type }) => type === 'file');
  const byImportance = files.toSorted((a, b) => (b.sortorder ?? 0) - (a.sortorder ?? 0));

  return (isFolder ? files : byImportance.slice(0, 1)).map((one) => {
    const name = one.filename ?? 'file';
    const address = one.fileurl ?? '';
    const place = isFolder ? `-${digest(one.filepath ?? '', name)}` : '';
    const mimeType = one.mimetype ?? mime.getType(name) ?? 'application/octet-stream';
    return {
      _id: `${course}-${source.id}${place}`,
      file: { name, mimeType, size: one.filesize ?? null },
      version: digest(address, String(one.timemodified), String(one.filesize)),
      address,
    };
  });
}
