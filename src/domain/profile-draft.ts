import { MAX_NAME_PART_LENGTH, MAX_STUDENT_NUMBER, NAME_PARTS } from '#contract/constants';
import type { Profile } from '#contract/users';
import { latinDigits } from '#contract/digits';

export const STUDENT_FIELDS = ['batch', 'section', 'grade', 'year'] as const;
export type StudentField = (typeof STUDENT_FIELDS)[number];

/** The setup form as typed. */
export interface ProfileDraft
  extends
    Record<StudentField, string>,
    Pick<Profile, 'gender' | 'religion' | 'country' | 'telegram' | 'image'> {
  en: string[];
  ar: string[];
}

export type DraftFault = 'emptyName' | 'partialName' | 'badNumber' | 'noTelegram';
export type DraftFaults = Partial<Record<'en' | 'ar' | 'telegram' | StudentField, DraftFault>>;

export function emptyDraft(): ProfileDraft {
  const noName = () => Array.from({ length: NAME_PARTS }, () => '');
  return { en: noName(), ar: noName(), batch: '', section: '', grade: '', year: '' };
}

/** Words that are one name with the word after them, or with the word before. */
const JOINS_NEXT = /^(abd|abdel|abdul|abu|abou|abo|el|al|عبد|أبو|ابو)$/i;
const JOINS_LAST = /^(el-?d(ee|i)n|d(ee|i)n|allah|الدين|الله)$/i;

/** A draft that begins with a full name. Past four parts, the rest joins the fourth. */
export function draftWithName(fullName: string): ProfileDraft {
  const parts: string[][] = [];
  for (const word of fullName.split(/[\s,،]+/).filter((one) => /^\p{L}[^\d@]*$/u.test(one))) {
    const last = parts.at(-1) ?? [];
    const isJoined = JOINS_NEXT.test(last.at(-1) ?? '') || JOINS_LAST.test(word);
    if (last.length > 0 && (isJoined || parts.length === NAME_PARTS)) last.push(word);
    else parts.push([word]);
  }
  const draft = emptyDraft();
  const script = /\p{Script=Arabic}/u.test(fullName) ? 'ar' : 'en';
  // The Arabic name is optional, but a part of one would stop Finish.
  if (script === 'ar' && parts.length < NAME_PARTS) return draft;
  const partAt = (index: number) => (parts[index] ?? []).join(' ').slice(0, MAX_NAME_PART_LENGTH);
  return { ...draft, [script]: draft[script].map((_, index) => partAt(index)) };
}

export function findFaults(draft: ProfileDraft, needsTelegram: boolean): DraftFaults {
  const faults: DraftFaults = {};
  for (const language of ['en', 'ar'] as const) {
    const filled = draft[language].filter((part) => part.trim()).length;
    if (filled === 0 && language === 'en') faults.en = 'emptyName';
    if (filled > 0 && filled < NAME_PARTS) faults[language] = 'partialName';
  }
  for (const field of STUDENT_FIELDS) {
    if (Number.isNaN(readNumber(draft[field]))) faults[field] = 'badNumber';
  }
  if (needsTelegram && !draft.telegram) faults.telegram = 'noTelegram';
  return faults;
}

export function toDraft({ name, student = {}, gender, religion, country }: Profile): ProfileDraft {
  const draft = { ...emptyDraft(), gender, religion, country };
  for (const field of STUDENT_FIELDS) draft[field] = String(student[field] ?? '');
  return { ...draft, en: name.en, ar: name.ar ?? draft.ar };
}

export function toProfile(draft: ProfileDraft): Profile {
  const { en, ar, gender, religion, country, telegram, image } = draft;
  const trimmed = (parts: string[]) => parts.map((part) => part.trim());
  return {
    name: { en: trimmed(en), ar: trimmed(ar) },
    student: Object.fromEntries(STUDENT_FIELDS.map((field) => [field, readNumber(draft[field])])),
    gender,
    religion,
    country,
    telegram,
    image,
  };
}

/** Undefined when blank, NaN unless it is a whole number from 0, in Latin or Arabic digits. */
function readNumber(text: string): number | undefined {
  // Arabic keyboards slip in direction marks.
  const digits = latinDigits(text)
    .replace(/\p{Cf}/gu, '')
    .trim();
  if (digits === '') return undefined;
  return /^\d+$/.test(digits) && Number(digits) <= MAX_STUDENT_NUMBER ? Number(digits) : NaN;
}
