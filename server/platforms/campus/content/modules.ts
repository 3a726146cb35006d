import { posix } from 'node:path';
import mime from 'mime';
import type { CourseModule } from '#contract/catalogue';
import { addActivity, moduleTypeOf, NEEDED_KEYS, OWN_KEYS } from './activities';
import { pathToId } from './ids';
import { renderText, type Loader } from './loader';
import { noteMarking } from './marking-notes';
import type { CampusQuiz, Placed } from './model';
import { toQuiz } from './quiz';
import { byName, type ContentFile, type Folder } from './scan';
import { activitySchema, fileSchema, quizSchema } from './schemas';
import {
  findSettings,
  findSettingsOf,
  isSettingsFile,
  readSettings,
  saysQuiz,
  stemOf,
} from './settings';
import { mayGuardQuiz } from './stray-settings';

type QuizPlace = Placed & Omit<CampusQuiz['files'], 'questions'>;

/** The modules that a section's files and folders make, in order of name. */
export function readModules(loader: Loader, folder: Folder, place: Placed): CourseModule[] {
  const yaml = { ...folder, files: folder.files.filter(isSettingsFile) };
  const settingsFor = (file: ContentFile) => findSettingsOf(yaml, file);
  const described = folder.files.filter((file) => !isSettingsFile(file));
  const companions = new Set(described.map(settingsFor));
  const activities = yaml.files.filter((file) => !companions.has(file));
  // "Heart.yaml" beside both Heart.gift and Heart.pdf is the quiz's.
  const quizSettings = described.filter((file) => loader.questionFiles.has(file)).map(settingsFor);
  const strays = yaml.files.filter(
    (file) => !quizSettings.includes(file) && mayGuardQuiz(file, companions.has(file)),
  );

  /** A quiz stays closed while rules that may be its own are not in force. */
  function placeQuiz(quiz: ContentFile): QuizPlace {
    const own = settingsFor(quiz);
    const isNamesake = (file: ContentFile) => findSettingsOf({ ...yaml, files: [file] }, quiz);
    const stray = own ? strays.find(isNamesake) : strays[0];
    const sharesSettings = quizSettings.filter((file) => own && file === own).length > 1;
    if (!stray) return { ...place, settings: own?.path ?? `${quiz.path}.yaml`, sharesSettings };
    const message = own
      ? `Unavailable, since both ${own.name} and ${stray.name} hold its settings. Keep one.`
      : `Unavailable, since the rules in ${stray.name} belong to no quiz and may be meant for this one. Name that file after its quiz, or delete it.`;
    loader.content.problems.push({ file: quiz.path, line: null, message });
    return { ...place, available: false, settings: null, sharesSettings };
  }

  /** A paper that was renamed without its YAML must not be handed out with its keys. */
  function placeResource({ path }: ContentFile): Placed {
    const stray = loader.content.likelyPapers.has(path) && strays.find(saysQuiz);
    if (!stray) return place;
    const message = `Unavailable, since it looks like a paper, and ${stray.name} belongs to no quiz. Name that file after its paper, or delete it.`;
    loader.content.problems.push({ file: path, line: null, message });
    return { ...place, available: false };
  }

  return [...described, ...activities, ...folder.folders].sort(byName).flatMap((entry) => {
    if ('files' in entry) return readFolder(loader, entry, place);
    if (isSettingsFile(entry)) return readActivity(loader, entry, place);
    if (loader.withheld.has(entry)) return [];
    const file = settingsFor(entry);
    if (loader.questionFiles.has(entry)) return readQuiz(loader, entry, file, placeQuiz(entry));
    return readResource(
      loader,
      entry,
      quizSettings.includes(file) ? undefined : file,
      placeResource(entry),
    );
  });
}

interface ModuleSettings {
  id?: string;
  name?: string;
  description?: string;
  available: boolean;
}

/** What every type of module has. Null if its id is taken. */
function begin(
  loader: Loader,
  type: CourseModule['type'],
  source: { name: string; path: string; settingsFile: ContentFile | undefined },
  settings: ModuleSettings,
  parent: Placed,
): { module: CourseModule; place: Placed } | null {
  const id = loader.claimId('module', source.path, settings.id);
  if (id === null) return null;
  const place = { course: parent.course, available: parent.available && settings.available };
  const module = {
    _id: id,
    type,
    displayName: settings.name ?? (type === 'folder' ? source.name : stemOf(source.name)),
    activity: id,
    available: place.available,
    displayText: renderText(loader, source.settingsFile, settings.description, place),
    link: null,
    resources: [],
  };
  return { module, place };
}

function readQuiz(
  loader: Loader,
  file: ContentFile,
  settingsFile: ContentFile | undefined,
  parent: QuizPlace,
): CourseModule[] {
  const drafts = loader.questionFiles.get(file) ?? [];
  const settings = readSettings(settingsFile, quizSchema, loader.content);
  // Its id follows from the name that its file had first.
  const { formerly } = settings;
  const id = settings.id ?? (formerly && pathToId(posix.join(posix.dirname(file.path), formerly)));
  const begun =
    drafts.length > 0 &&
    begin(loader, 'quiz', { ...file, settingsFile }, { ...settings, id }, parent);
  if (!begun) return [];
  for (const message of noteMarking(drafts, settings)) {
    loader.content.notes.push({ file: file.path, line: null, message });
  }
  const { module, place } = begun;
  const introHtml = renderText(loader, settingsFile, settings.intro, place);
  const files = {
    questions: file.path,
    settings: parent.settings,
    sharesSettings: parent.sharesSettings,
  };
  const facts = { ...place, id: module._id, name: module.displayName, introHtml, files };
  loader.content.quizzes.set(module._id, toQuiz(facts, settings, drafts, loader.content));
  return [module];
}

function readResource(
  loader: Loader,
  file: ContentFile,
  settingsFile: ContentFile | undefined,
  parent: Placed,
): CourseModule[] {
  const settings = readSettings(settingsFile, fileSchema, loader.content);
  const begun = begin(loader, 'resource', { ...file, settingsFile }, settings, parent);
  if (!begun) return [];
  const { module, place } = begun;
  const { name, size, location } = file;
  const mimeType = mime.getType(name) ?? 'application/octet-stream';
  loader.content.resources.set(module._id, { ...place, name, mimeType, location });
  return [{ ...module, resources: [{ _id: module._id, file: { name, mimeType, size } }] }];
}

/** A folder gathers the files below it. Any quiz or other module in there follows it. */
function readFolder(loader: Loader, folder: Folder, parent: Placed): CourseModule[] {
  const settingsFile = findSettings(folder, 'folder');
  const settings = readSettings(settingsFile, fileSchema, loader.content);
  const begun = begin(loader, 'folder', { ...folder, settingsFile }, settings, parent);
  if (!begun) return [];
  const files = folder.files.filter((file) => file !== settingsFile);
  const inner = readModules(loader, { ...folder, files }, begun.place);
  const resources = inner
    .filter(({ available }) => available === begun.place.available)
    .flatMap((module) => module.resources);
  const others = inner.filter((module) => module.resources.length === 0);
  return resources.length > 0 ? [{ ...begun.module, resources }, ...others] : others;
}

function readActivity(loader: Loader, file: ContentFile, parent: Placed): CourseModule[] {
  const { problems } = loader.content;
  if (saysQuiz(file)) {
    const message = `No paper here is named "${stemOf(file.name)}". Give this file the name of its questions' file.`;
    problems.push({ file: file.path, line: null, message });
    return [];
  }
  const countBefore = problems.length;
  const settings = readSettings(file, activitySchema, loader.content);
  const { type, text } = settings;
  const needed = type && NEEDED_KEYS[type].find((key) => !settings[key]);
  if (!type || needed) {
    const message = needed
      ? `${/^[ae]/.test(type) ? 'An' : 'A'} ${type} needs a "${needed}".`
      : `These settings belong to nothing: they have no "type", and no file here named "${stemOf(file.name)}" is without settings.`;
    // With its file missing, a quiz's keys all look unknown, which is not the fault to name.
    if (!type && problems.slice(countBefore).every((p) => p.message.startsWith('Unknown key'))) {
      problems.length = countBefore;
    }
    if (problems.length === countBefore) problems.push({ file: file.path, line: null, message });
    return [];
  }

  const misplaced = Object.entries(OWN_KEYS).filter(
    ([key, owner]) => key in settings && owner !== type,
  );
  for (const [key, owner] of misplaced) {
    problems.push({ file: file.path, line: null, message: `Only an ${owner} takes "${key}".` });
  }
  const sound = { ...settings, available: settings.available && misplaced.length === 0 };
  const begun = begin(loader, moduleTypeOf(type), { ...file, settingsFile: file }, sound, parent);
  if (!begun) return [];
  const html = renderText(loader, file, text, begun.place);
  return addActivity(loader.content, type, settings, { ...begun, html });
}
