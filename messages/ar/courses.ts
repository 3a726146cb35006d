import { isolateWhole } from '../../src/domain/bidi';
import type * as english from '../en/courses';
import { noun } from './plural';

export const catalogue: typeof english.catalogue = {
  categories: 'الأقسام',
  description: 'اختر فرقتك لتجد مقرراتها.',
  courses: 'المقررات',
  noCategories: 'لم تُضَف أي أقسام بعد.',
  noCourses: 'لم تُضَف أي مقررات بعد.',
  missingCategory: 'هذا القسم غير موجود.',
  unavailable: 'هذا المقرر غير متاح حاليًا',
  unavailableBadge: 'غير متاح',
  needsEnrolment: 'غير مسجَّل',
  courseCount: noun('مقرر', 'مقررات'),
  categoryCount: noun('قسم', 'أقسام'),
};

export const course: typeof english.course = {
  notAvailable: 'غير متاح',
  noSections: 'لم يُضَف شيء إلى هذا المقرر بعد.',
  noModules: 'لا شيء هنا بعد.',
  noLink: 'ليس لهذا النشاط صفحة تُفتح من هنا.',
  viewed: 'سبق فتحه',
  open: 'افتح المقرر',
  moduleTypes: {
    quiz: 'اختبار',
    resource: 'ملف',
    url: 'رابط',
    forum: 'منتدى',
    chat: 'محادثة',
    label: 'ملاحظة',
    page: 'صفحة',
    folder: 'مجلد',
    subsection: 'قسم فرعي',
    other: 'نشاط',
  },

  fileDetail: (kind, size) => `\u2068${kind}\u2069 · ${size}`,
  download: (name) => `تنزيل ${name}`,
  cancelDownload: (name) => `إلغاء تنزيل ${name}`,
  downloading: (name) => `جارٍ تنزيل ${name}`,
  send: (name) => `إرسال ${name} إلى تيليجرام`,
  sent: () => 'تم إرسال الملف.',
  sending: 'جارٍ إرسال الملف المطلوب إلى تيليجرام...',
};

export const enrol: typeof english.enrol = {
  title: 'غير مسجَّل',
  text: 'أنت تحاول فتح مقرر لست مسجَّلًا فيه، هل تريد تسجيل نفسك؟',
  confirm: 'سجّلني',
  key: 'مفتاح التسجيل',
  done: (name) => `أنت الآن مسجَّل في ${isolateWhole(name ?? 'هذا المقرر')}`,
};
