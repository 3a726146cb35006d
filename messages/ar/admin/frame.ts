import type en from '../../en/admin/frame';

export default {
  title: 'الإدارة',
  sections: {
    announcements: 'الإعلانات',
    reports: 'البلاغات',
    content: 'المحتوى',
    results: 'النتائج',
    essays: 'المقالات',
    people: 'الحسابات',
    status: 'الحالة',
  },
} satisfies typeof en;
