import { MAX_STUDENT_NUMBER, NAME_PARTS } from '#contract/constants';
import type { Profile } from '#contract/users';
import { latinDigits } from './digits';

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
