import type { offline as english } from '../en/offline';
import { files, noun, pages, quizzes } from './plural';

const books = noun('كتاب', 'كتب');
const items = noun('عنصر', 'عناصر');

export const offline: typeof english = {
  save: 'حفظ للاستخدام دون اتصال',
  offer: 'ستُفتح هذه دون اتصال، إلى أن تزيلها أو تسجّل الخروج.',
  nothing: 'ليس في هذا المقرر بعدُ ملفات أو صفحات أو كتب أو اختبارات راجعتها لحفظها.',
  counts: {
    resource: files,
    page: pages,
    book: books,
    quiz: (count) => `${quizzes(count)} مما راجعته، للتدريب`,
  },
  total: 'حجم التنزيل',
  atLeast: (size) => `${size} على الأقل`,
  reader: 'يضيف قارئ PDF أقل من 1 ميغابايت، مرة واحدة.',
  notSaved: 'محاولات الاختبارات والمنتديات والواجبات والتسجيلات داخل الصفحات تحتاج إلى اتصال.',
  confirm: 'حفظ',

  saving: 'جارٍ الحفظ على الجهاز',
  waiting: 'في انتظار الاتصال',
  goesOn: 'سيُستأنف الحفظ تلقائيًا',
  saved: 'محفوظ على الجهاز',
  partly: 'محفوظ جزئيًا',
  progress: (saved, total) => `${saved} من ${total}`,
  missing: (count, size) => `المتبقي ${items(count)} · ${size}`,
  pause: 'إيقاف مؤقت',
  resume: 'حفظ الباقي',
  remove: 'إزالة',
  removeNamed: (course) => `إزالة ${course} من هذا الجهاز`,
  removeTitle: 'إزالة من هذا الجهاز؟',
  removeText: (size) => `سيوفّر هذا ${size}، وسيحتاج المقرر إلى اتصال من جديد.`,

  done: (course) => `تم حفظ ${course} على الجهاز.`,
  full: 'مساحة الجهاز ممتلئة. أخلِ بعض المساحة، أو أزل مقررًا محفوظًا من ملفك الشخصي.',
  failed: (reason) => `تعذّر الحفظ على الجهاز: ${reason}`,

  hint: 'لقراءة مقرر دون اتصال، افتحه واختر «حفظ للاستخدام دون اتصال».',
};
