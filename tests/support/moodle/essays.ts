import mime from 'mime';
import { escapeHtml } from '../../../server/html/text';
import { refuse } from './refusal';

// Moodle's essays. A step holds `answer`, and by name the files of `attachments` and `pictures`.

/** Every draft area, by an id that is never used twice. Each holds files by name. */
const drafts = new Map();

export function newDraft(files = {}) {
  drafts.set(String(drafts.size + 1), { ...files });
  return String(drafts.size);
}

/** As Moodle's scheduled task does after four days. */
export const emptyDraft = (id) => drafts.set(id, {});

export const essayWith = (settings, id = 130) => ({
  id,
  type: 'essay',
  text: '<p>Describe the brachial plexus.</p>',
  settings: {
    responseformat: 'editor',
    responserequired: '1',
    attachments: '0',
    responsetemplate: '',
    ...settings,
  },
});

/** It checks none of the question's limits. */
export function upload(site, { itemid, file }) {
  if (site.allowsUploads === false) refuse('accessexception');
  const draft = drafts.get(itemid);
  const filename = file.name.replace(/[&<>"`|':\\/]/g, '');
  if (file.bytes.length > (site.maxUploadBytes ?? Infinity)) {
    return [{ filename, errortype: 'fileoversized' }];
  }
  if (draft[filename]) return [{ filename, errortype: 'filenameexist' }];
  // From 4.5 it may write a JPEG anew, without its location.
  const isRewritten = site.rewritesPhotos && filename.endsWith('.jpg');
  draft[filename] = isRewritten ? Buffer.from('Another photo') : file.bytes;
  return [{ filename, itemid: Number(itemid) }];
}

export const draftFunctions = {
  core_files_delete_draft_files(_, { draftitemid, files }) {
    for (const { filename } of files) Reflect.deleteProperty(drafts.get(draftitemid), filename);
    return { parentpaths: ['/'], warnings: [] };
  },
};

export function essayResponseIn({ settings }, { attachments, 'answer:itemid': pictures, ...text }) {
  const hasText =
    text.answer?.trim() && (pictures || settings.responseformat !== 'editorfilepicker');
  const filesOf = (area, draft) =>
    Object.keys(drafts.get(draft) ?? {}).length > 0 && { [area]: { ...drafts.get(draft) } };
  return {
    ...(hasText && { ...text, ...filesOf('pictures', pictures) }),
    ...filesOf('attachments', attachments),
  };
}

const AREAS = { attachments: 'attachments', answer: 'pictures' };
const heldIn = (slot) => slot.autosaved ?? slot.steps.at(-1);
/** A file's address holds its step, so it changes with each save. */
const folderOf = (slot, area, { url, usage, moodleSlot }) =>
  `${url}/pluginfile.php/20/question/response_${area}/${usage}/${moodleSlot}/${slot.steps.length - 1}`;

export function fileAreasOf(slot, place) {
  return Object.entries(AREAS).flatMap(([area, field]) => {
    const files = Object.entries(heldIn(slot)[field] ?? {}).map(([filename, bytes]) => ({
      filename,
      filesize: bytes.length,
      fileurl: `${folderOf(slot, area, place)}/${encodeURIComponent(filename)}?forcedownload=1`,
    }));
    return files.length > 0 ? { area, files } : [];
  });
}

/** A saved file's type and bytes, if the path is that of one. */
export function savedFile(site, user, path) {
  const [, area, usage, number, step, name] =
    /^\/20\/question\/response_(\w+)\/(\d+)\/(\d+)\/(\d+)\/(.+)/.exec(path) ?? [];
  if (!area) return undefined;
  const attempt = site.attempts.find((one) => one.user === user && one.uniqueid === Number(usage));
  const slot = attempt?.slots.find(({ moodleSlot }) => moodleSlot === Number(number));
  return [mime.getType(name), slot?.steps[step]?.[AREAS[area]]?.[name] ?? refuse('filenotfound')];
}

/** Each drawing of an open essay copies its files into new draft areas. */
export function drawEssay(slot, { prefix, shown, ...place }) {
  const { text: stem, settings, siteMaxBytes = 0 } = slot.question;
  const { responseformat: format, responsetemplate, filetypeslist = [] } = settings;
  const { answer = shown ? '' : responsetemplate, attachments, pictures } = heldIn(slot);
  const hidden = (name, value) =>
    `<input type="hidden" name="${prefix}${name}" value="${value}" />`;
  const withFilesIn = (folder) => answer.replaceAll('@@PLUGINFILE@@', folder);

  function box() {
    if (format === 'noinline') return '';
    if (!format.startsWith('editor')) {
      return `<textarea class="qtype_essay_response" name="${prefix}answer">${escapeHtml(answer)}</textarea>`;
    }
    if (shown) {
      return `<div class="qtype_essay_response">${withFilesIn(folderOf(slot, 'answer', place))}</div>`;
    }
    const draft = format === 'editorfilepicker' && newDraft(pictures);
    const source = withFilesIn(`${place.url}/draftfile.php/5/user/draft/${draft}`);
    return `<div class="qtype_essay_response"><textarea name="${prefix}answer">${escapeHtml(source)}</textarea>${hidden('answerformat', 1)}${draft ? hidden('answer:itemid', draft) : ''}</div>`;
  }

  function fileManager() {
    if (shown || Number(settings.attachments) === 0) return '';
    slot.lastDraft = newDraft(attachments);
    const types = filetypeslist.map((type) => (type === 'image' ? '.gif .jpg .png' : type));
    return `${hidden('attachments', slot.lastDraft)}
      <div class="form-filetypes-descriptions"><ul>${types.map((type) => `<li>A type <small>${type}</small></li>`).join('')}</ul></div>
      <script>M.form_filemanager.init(Y, {"itemid":${slot.lastDraft},"list":[],"maxbytes":"${siteMaxBytes}"});</script>`;
  }

  return `<div class="qtext">${stem}</div><div class="answer">${box()}</div><div class="attachments">${fileManager()}</div>`;
}
