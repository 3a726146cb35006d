const rules = new Intl.PluralRules('ar');

/** `one` and `two` stand alone. `many` follows 11 to 99. */
type Forms = Record<'one' | 'two' | 'many', string>;

function regularForms(singular: string): Forms {
  return singular.endsWith('ة')
    ? { one: `${singular} واحدة`, two: `${singular.slice(0, -1)}تان`, many: singular }
    : { one: `${singular} واحد`, two: `${singular}ان`, many: `${singular}ًا` };
}

/** Writes a count with its noun in the form that Arabic gives it. The plural follows 3 to 10. */
export function noun(singular: string, plural: string, irregular?: Partial<Forms>) {
  const regular = { ...regularForms(singular), zero: singular, few: plural, other: singular };
  const forms = { ...regular, ...irregular };
  return (count: number) => {
    const form = rules.select(count);
    return form === 'one' || form === 'two' ? forms[form] : `${count} ${forms[form]}`;
  };
}

export const answers = noun('إجابة', 'إجابات');
export const files = noun('ملف', 'ملفات');
export const pages = noun('صفحة', 'صفحات');
export const questions = noun('سؤال', 'أسئلة');
export const quizzes = noun('اختبار', 'اختبارات');
export const students = noun('طالب', 'طلاب');
