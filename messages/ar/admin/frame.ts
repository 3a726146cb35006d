import type en from '../../en/admin/frame';

export default {
  title: 'الإدارة',
  firstCourse: {
    title: 'جهّز دفعتك',
    text: 'أنشئ مقررًا وارفع ورقة أسئلة، ثم أضف طلابك.',
    action: 'أضف أول مقرر',
  },
  sections: {
    announcements: 'الإعلانات',
    reports: 'البلاغات',
    content: 'المحتوى',
    results: 'النتائج',
    essays: 'المقالات',
    people: 'الحسابات',
    status: 'الحالة',
  },
  showAll: (count) => `عرض الكل (${count})`,
  line: (file, line) => `\u2068${file}\u2069، السطر ${line}`,
} satisfies typeof en;
