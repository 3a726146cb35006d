import type * as english from '../en/essays';
import { files, noun } from './plural';

const words = noun('كلمة', 'كلمات');
/** Keeps a Latin name in one piece inside an Arabic sentence. */
const named = (name: string) => `\u2068${name}\u2069`;

export const essays: typeof english.essays = {
  formatting: 'التنسيق',
  formats: {
    bold: 'غامق',
    italic: 'مائل',
    subscript: 'نص منخفض',
    superscript: 'نص مرتفع',
    bullets: 'قائمة نقطية',
    numbers: 'قائمة مرقّمة',
  },
  noText: 'لم يُكتب نص.',
  words,
  between: (min, max) => `عدد الكلمات من ${min} إلى ${max}`,
  atLeast: (min) => `${words(min)} على الأقل`,
  atMost: (max) => `${words(max)} على الأكثر`,
  tooFew: (count) => `أقل من المطلوب بـ ${count}`,
  tooMany: (count) => `أكثر من المسموح بـ ${count}`,
  tooLong: 'النص أطول مما يستطيع Rounds حفظه، فأُلغي آخر تغيير.',

  files: 'الملفات',
  noFiles: 'لم يُرفق أي ملف.',
  limits: (max, size) => `${files(max)} على الأكثر، بحجم لا يتجاوز ${size} للملف.`,
  required: (min) => `المطلوب ${files(min)}.`,
  types: 'الأنواع المقبولة:',
  choose: 'اختر ملفًا',
  takePhoto: 'التقط صورة',
  full: 'أزل ملفًا لتضيف غيره.',
  open: (name) => `فتح ${name}`,
  remove: (name) => `إزالة ${name}`,
  problems: {
    tooMany: (name) => `لم يُضف ${named(name)}: لا يقبل هذا السؤال ملفات أخرى.`,
    wrongType: (name) => `لم يُضف ${named(name)}: نوعه غير مقبول.`,
    tooLarge: (name, size) => `لم يُضف ${named(name)}: حجمه أكبر من ${size}.`,
    empty: (name) => `لم يُضف ${named(name)}: الملف فارغ.`,
    notKept: (name) =>
      `لم يُضف ${named(name)}: تعذّرت قراءته أو حفظه على هذا الجهاز. أفرغ بعض المساحة وحاول مرة أخرى.`,
    notOpened: (name) => `تعذّر فتح ${named(name)}. تحقّق من اتصالك.`,
  },
};
