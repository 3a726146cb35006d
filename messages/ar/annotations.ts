import type * as english from '../en/annotations';

export const annotations: typeof english.annotations = {
  note: 'ملاحظتك',
  save: 'احفظ الملاحظة',
  states: {
    unchanged: 'لا يراها غيرك.',
    saving: 'جارٍ الحفظ...',
    saved: 'حُفظت الملاحظة',
    deviceOnly: 'على هذا الجهاز فقط. ستُرسل حين يعود الاتصال.',
    refused: 'لم تُحفظ. ستبقى على هذا الجهاز.',
  },
  conflict: 'عُدّلت هذه الملاحظة على جهاز آخر أيضًا.',
  conflictFound: 'عُدّلت إحدى ملاحظاتك على جهاز آخر أيضًا. اختر ما تريد إبقاءه من صفحة المذاكرة.',
  conflictWaiting: 'عُدّلت إحدى ملاحظاتك على جهازين.',
  choose: 'اختر ما تريد إبقاءه',
  theirs: 'على الجهاز الآخر',
  removed: 'حُذفت هناك.',
  keep: { mine: 'أبقِ ملاحظتي', theirs: 'استخدم الأخرى', both: 'أبقِ الاثنتين' },
  refused: {
    note: (reason) => `تعذّر حفظ ملاحظتك: ${reason}`,
    highlights: (reason) => `تعذّر حفظ تظليلك: ${reason}`,
  },
  storageFull: 'لا يستطيع هذا الجهاز تخزين الملاحظات والتظليل. أبقِ الصفحة مفتوحة حتى تُحفظ.',

  highlighting: {
    title: 'التظليل',
    how: 'المس كلمة أو اسحب على عدة كلمات. المسها ثانية لإزالة التظليل.',
    keys: 'الأسهم للتنقل، والمسافة للتظليل، وShift مع سهم لمدّه.',
    clear: 'امسح',
    done: 'تم',
  },
};
