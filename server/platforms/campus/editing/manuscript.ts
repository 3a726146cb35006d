/** A question file that is open for mending: its questions, and the file that their mends make. */

import { posix } from 'node:path';
import mime from 'mime';
import type { DraftProblem, Edit, QuestionFields } from '#contract/content';
import { faultsOf, MAX_FIELD_LENGTH } from '#contract/content-rules';
import { sanitise } from '../../../html/sanitise';
import { digest } from '../../../security/digest';
import type { PlatformDraftItem } from '../../platform';
import { presentQuestions } from '../attempts/layout';
import type { CampusQuiz } from '../content/model';
import { createPictureLibrary } from '../content/pictures';
import { readPaper } from '../content/read-paper';
import type { ContentFile } from '../content/scan';
import { decodeText, tidyText } from '../formats/decode';
import type { PaperQuestion } from '../formats/format';
import { findFormat, SAMPLE_BYTES } from '../formats/formats';
import { gift } from '../formats/gift/gift';
import { moodleXml } from '../formats/moodle-xml/moodle-xml';
import { correctKeys } from '../grading/corrections';
import { choicesOf } from '../grading/keys';
import { identify } from '../questions/identify';
import type { QuestionDraft } from '../questions/question';
import {
  fieldsOf,
  fieldsOfSketch,
  fitsTheForm,
  keepUntouched,
  mapHtml,
  withoutKey,
} from './fields';
import { giftNotation } from './gift-notation';
import type { Kept, PlacePicture, Span } from './notation';
import type { DraftRecord, Mend } from './own-files';
import { xmlNotation } from './xml-notation';

/** The start and end of a problem's message, which find and mend a question in its file. */
const FOR_THE_FILE =
  /^Question .*?left out\. |(?<=\.) (Add|Put|Start|Move|Remove|Write|Mark|Give|Keep) .*$/g;

export interface ManuscriptSource {
  /** In the folder, or an upload's name. */
  path: string;
  bytes: Buffer;
  /** Both are given for a file in the folder. */
  quiz?: CampusQuiz;
  files?: ContentFile[];
}

/** A question in the file, or as a mend has left it. */
interface Reading {
  draft: QuestionDraft | null;
  /** What the form starts from. Null where the question is mended in its text. */
  fields: QuestionFields | null;
  problems: DraftProblem[];
  /** Absent where the file is in no notation. */
  text?: string;
}

interface Item extends Reading {
  /** Follows from the question, so that a mend never lands on one that somebody else has changed. */
  id: string;
  questionId?: string;
  span?: Span;
  kept: Kept;
}

export type Manuscript = ReturnType<typeof openManuscript>;

export function openManuscript({ path, bytes, quiz, files = [] }: ManuscriptSource) {
  const byPath = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const library = createPictureLibrary(
    (wanted) => files.find((file) => file.path === wanted) ?? byPath.get(wanted.toLowerCase()),
  );
  const paper = readPaper({ name: path, bytes }, library);
  const format = findFormat(posix.basename(path), () =>
    decodeText(bytes.subarray(0, SAMPLE_BYTES)),
  );
  const notation = format === gift ? giftNotation : xmlNotation;
  /** GIFT and XML are changed in place. Any other file is written afresh. */
  const isKept = format === gift || format === moodleXml;
  const text = isKept ? decodeText(bytes) : '';
  const spans = isKept ? notation.findSpans(text, paper.questions) : [];

  const place: PlacePicture = (ref) => {
    const { source, mimeType = '' } = library.pictures.get(ref) ?? {};
    const file = files.find(({ location }) => location === source);
    if (file) {
      const names = posix.relative(`/${posix.dirname(path)}`, `/${file.path}`).split('/');
      return { address: names.map(encodeURIComponent).join('/') };
    }
    const name = `${encodeURIComponent(ref)}.${mime.getExtension(mimeType) ?? 'png'}`;
    return {
      address: `@@PLUGINFILE@@/${name}`,
      carried: Buffer.isBuffer(source) ? { name, bytes: source } : undefined,
    };
  };

  function toReading(entry: PaperQuestion, own: string | undefined): Reading {
    const { draft, problems } = entry;
    if (draft)
      return {
        draft,
        problems,
        text: own,
        fields: own === undefined || fitsTheForm(draft) ? fieldsOf(draft) : null,
      };
    // A broken question's GIFT shows its fault and its key. XML is the last resort.
    const hasForm =
      own === undefined ||
      (format === moodleXml && entry.sketch.stemHtml + entry.sketch.choicesHtml.join('') !== '');
    if (!hasForm) return { draft, problems, text: own, fields: null };
    const causes = problems.map(({ code, message }) => ({
      code,
      line: null,
      message: message.replace(FOR_THE_FILE, ''),
    }));
    return { draft, problems: causes, text: own, fields: fieldsOfSketch(entry.sketch) };
  }

  function readItems(): Item[] {
    const asked = askedIn(paper.questions, quiz);
    const seen = new Map<string, number>();
    return paper.questions.map((filed, at) => {
      const { id: questionId, ...corrected } = asked.get(filed) ?? {};
      const entry = filed.draft ? { ...filed, draft: { ...filed.draft, ...corrected } } : filed;
      const span = spans[at];
      const reading = toReading(entry, span && text.slice(...span));
      const print = JSON.stringify([
        reading.draft,
        reading.fields,
        reading.draft ? '' : reading.text,
      ]);
      seen.set(print, (seen.get(print) ?? 0) + 1);
      // A title keeps a question's id, and so what students have made of it, when it is reworded.
      const title = quiz || isKept ? (entry.draft?.title ?? '') : `Question ${at + 1}`;
      return {
        ...reading,
        id: digest(print, String(seen.get(print))),
        questionId,
        span,
        kept: { ...entry.draft, title },
      };
    });
  }

  const read = (written: string) =>
    notation.format.read(tidyText(written), (html, carried) => library.link(path, html, carried));

  function readText(own: string): Reading {
    const { entries, problems } = read(notation.writeFile([own]));
    const draft = entries.every((one) => one.draft) ? (entries[0]?.draft ?? null) : null;
    const found =
      entries.length + problems.length > 0
        ? problems
        : [{ code: 'no_questions' as const, message: '' }];
    return {
      draft,
      fields: null,
      problems: found.map((one) => ({ ...one, line: null })),
      text: own,
    };
  }

  function readEdit(item: Item, edit: Edit): Reading {
    if ('source' in edit) return readText(edit.source);
    const fields = keepUntouched(edit.fields, item.fields);
    const faults = faultsOf(fields).map((code) => ({ code, line: null, message: '' }));
    const written =
      faults.length > 0 ? null : readText(notation.writeQuestion(fields, item.kept, place));
    // GIFT tells a type by the shape of its answers, which may not be the type that was chosen.
    if (written?.draft)
      return {
        ...written,
        fields: { ...fields, type: fieldsOf(written.draft)?.type ?? fields.type },
      };
    return { draft: null, fields, problems: written?.problems ?? faults };
  }

  const mended = (item: Item, mend?: Mend) => (mend?.edit ? readEdit(item, mend.edit) : item);

  function textOf(item: Item, mend?: Mend): string {
    const { draft, fields, text: own } = mended(item, mend);
    if (own !== undefined || !fields) return own ?? '';
    return notation.writeQuestion(draft ? fields : withoutKey(fields), item.kept, place);
  }

  const items = readItems();
  return {
    paper,
    items,
    isKept,
    extension: notation.extension,
    pictures: library.pictures,

    present(item: Item, mend?: Mend): PlatformDraftItem {
      const { draft, fields, problems, text: own } = mended(item, mend);
      const source = own === undefined || own.length > MAX_FIELD_LENGTH ? null : { source: own };
      return {
        _id: item.id,
        revision: mend?.revision ?? '',
        isRemoved: mend?.isRemoved ?? false,
        isMended: mend?.edit !== undefined,
        isBroken: !draft,
        problems,
        edit: fields ? { fields: mapHtml(fields, sanitise) } : source,
        question: draft && !fields ? withKeyShown(item.id, draft) : undefined,
        choiceNumbering: (draft ?? item.kept).choiceNumbering,
      };
    },

    /** The whole file, and how many questions must be read from it. */
    write(mends: DraftRecord['mends']): { text: string; questions: number } {
      const remaining = items.filter(({ id }) => !mends[id]?.isRemoved);
      const drafts = remaining.map((item) => mended(item, mends[item.id]).draft);
      const questions = drafts.filter((draft) => draft && draft.body.type !== 'description').length;
      if (!isKept)
        return {
          questions,
          text: notation.writeFile(remaining.map((item) => textOf(item, mends[item.id]))),
        };
      let [written, from] = ['', 0];
      for (const item of items) {
        const mend = mends[item.id];
        if (!item.span || !isChange(mend)) continue;
        const own = mend.isRemoved ? '' : textOf(item, mend);
        // GIFT's questions need a blank line between them, which a title had made unnecessary.
        const gap =
          format === gift &&
          !/\n\s*\n$|^$/.test(text.slice(Math.max(0, item.span[0] - 100), item.span[0]))
            ? '\n'
            : '';
        written += text.slice(from, item.span[0]) + gap + own;
        from = item.span[1];
      }
      return { questions, text: written + text.slice(from) };
    },

    /** How many questions students would get from this text, in the file's place. */
    count: (written: string) =>
      Buffer.byteLength(written) > notation.format.maxBytes
        ? 0
        : read(written).questions.filter(({ body }) => body.type !== 'description').length,
  };
}

export function isChange(mend: Mend | undefined): mend is Mend {
  return mend !== undefined && (mend.isRemoved || mend.edit !== undefined);
}

/** Each sound entry as the quiz asks it: with its id, and any key that has been corrected since. */
function askedIn(entries: PaperQuestion[], quiz: CampusQuiz | undefined) {
  const sound = entries.filter((entry) => entry.draft !== null);
  const keys = Object.fromEntries(
    [...(quiz?.corrections ?? [])].map(([id, { correction }]) => [id, correction]),
  );
  const { questions } = correctKeys(
    identify(
      quiz?.id ?? '',
      sound.map(({ draft }) => draft),
    ),
    keys,
  );
  return new Map<PaperQuestion, (typeof questions)[number] | undefined>(
    sound.map((entry, at) => [entry, questions[at]]),
  );
}

function withKeyShown(id: string, draft: QuestionDraft) {
  const layout: [number, ...number[]] = [0, ...choicesOf(draft.body).keys()];
  return presentQuestions(
    { questions: [{ ...draft, id }], layout: [layout] },
    new Map(),
    () => true,
  )[0];
}
