import { posix } from 'node:path';
import { isMap } from 'yaml';
import type { Rules } from '#contract/content';
import { AppError } from '../../../errors';
import { randomId } from '../../../security/digest';
import type { FileChange } from '../../platform';
import { stemOf } from '../content/settings';
import { editYaml } from '../folder/edit-yaml';
import { isChange } from './manuscript';
import type { OpenDraft } from './open-draft';
import type { EditingParts } from './parts';
import { findCourse, findSection, folderAt, freePath, newYaml, setValues } from './places';
import { requireSoundRules } from './settings-files';

interface Plan {
  quiz: string;
  /** Settings come before their questions, so that no quiz is ever in the folder without its rules. */
  changes: FileChange[];
}

/** The changes to the folder that give students a draft, with these of its rules changed. */
export function planPublication(
  parts: EditingParts,
  draft: OpenDraft,
  changed: Rules,
): Promise<Plan> {
  const rules = Object.fromEntries(
    Object.entries(changed).map(([name, value]) => [name, value.trim()]),
  );
  return draft.published
    ? planRevision(parts, draft, draft.published, rules)
    : planNewQuiz(parts, draft, rules);
}

/** Read back first, since one mend that is typed wrongly could swallow the questions after it. */
function writeQuestions({ manuscript, mends }: OpenDraft): string {
  const { text, questions } = manuscript.write(mends);
  if (questions === 0) throw new AppError('nothing_to_publish');
  if (manuscript.count(text) < questions) throw new AppError('questions_lost');
  return text;
}

async function planNewQuiz(
  { content, folder }: EditingParts,
  draft: OpenDraft,
  rules: Record<string, string>,
): Promise<Plan> {
  const place = await findCourse(content, folder, draft.course.id);
  const section = findSection(content, place, draft.paper?.section ?? '');
  const { name = draft.rules.name ?? '' } = rules as Rules;
  if (!name) throw new AppError('invalid_setting', { params: { setting: 'name' } });
  const path = freePath(section.folder, name, 'Quiz') + draft.manuscript.extension;
  // Of its own, so that it never takes over the attempts of a removed quiz of the same name.
  const id = randomId();
  const settings = newYaml(`${path}.yaml`, { id, name, ...rules });
  requireSoundRules(String(settings.content));
  return {
    quiz: id,
    changes: [
      ...section.changes,
      settings,
      { path, content: writeQuestions(draft), version: null },
    ],
  };
}

async function planRevision(
  { folder }: EditingParts,
  draft: OpenDraft,
  { quiz, questions, settings }: NonNullable<OpenDraft['published']>,
  rules: Record<string, string>,
): Promise<Plan> {
  const { manuscript, mends } = draft;
  const { questions: path, settings: settingsPath } = quiz.files;
  if (settingsPath === null) throw new AppError('settings_unreadable');
  const changed = manuscript.items.filter(({ id }) => isChange(mends[id]));
  const isMoving = changed.length > 0 && !manuscript.isKept;
  // A form starts from the corrected key, so what is written from it needs no correction.
  const settled = (isMoving ? manuscript.items : changed)
    .filter(({ id, fields }) => fields !== null || mends[id]?.isRemoved)
    .flatMap(({ questionId = '' }) => (quiz.corrections.has(questionId) ? questionId : []));

  const text = editYaml(settings?.bytes, (yaml) => {
    setValues(yaml, rules);
    for (const id of settled) yaml.deleteIn(['keys', id]);
    const keys = yaml.get('keys');
    if (isMap(keys) && keys.items.length === 0) yaml.delete('keys');
    if (!isMoving) return;
    if (!yaml.get('name')) yaml.set('name', quiz.name);
    if (!yaml.get('id') && !yaml.get('formerly')) yaml.set('formerly', posix.basename(path));
  });
  requireSoundRules(text);

  const version = settings?.version ?? null;
  const isRuled = Object.keys(rules).length + settled.length > 0;
  if (!isMoving) {
    const changes: FileChange[] = isRuled ? [{ path: settingsPath, content: text, version }] : [];
    if (changed.length > 0)
      changes.push({ path, content: writeQuestions(draft), version: questions.version });
    return { quiz: quiz.id, changes };
  }

  // A document cannot be written to, so its questions move to a file that can.
  const parent = folderAt(await folder.list(path), posix.dirname(path));
  const others = parent.files.filter((file) => file.path !== path && file.path !== settingsPath);
  const next =
    freePath({ ...parent, files: others }, stemOf(posix.basename(path)), 'Quiz') +
    manuscript.extension;
  const changes: FileChange[] = [
    { path: `${next}.yaml`, content: text, version: null },
    { path: next, content: writeQuestions(draft), version: null },
    { path, content: null, version: questions.version },
  ];
  if (!quiz.files.sharesSettings) changes.push({ path: settingsPath, content: null, version });
  return { quiz: quiz.id, changes };
}
