import { isolateWhole } from '../../src/domain/bidi';
import type { reading as english } from '../en/reading';
import { noun } from './plural';

export const reading: typeof english = {
  signIn: 'يُفتح Moodle في تبويب جديد، وقد يطلب تسجيل الدخول.',
  openOnMoodle: 'افتحه على Moodle',

  forum: {
    announcements: 'الإعلانات',
    noAnnouncements: 'لا إعلانات بعد.',
    noThreads: 'لم يكتب أحد هنا بعد.',
    post: 'ابدأ نقاشًا على Moodle',
    more: 'عرض نقاشات أقدم',
    pinned: 'مثبَّت',
    replies: noun('رد', 'ردود', { two: 'ردّان' }),
  },
  thread: {
    reply: 'اكتب ردًا على Moodle',
    replyTo: (author) => `ردًا على ${isolateWhole(author)}`,
    more: 'عرض ردود أخرى',
    mine: 'أنت',
    private: 'رد خاص',
  },
  book: {
    contents: 'المحتويات',
    place: (number, count) => `${number} من ${count}`,
    turn: 'الفصل السابق والتالي',
    previous: 'السابق',
    next: 'التالي',
    finish: 'العودة إلى المقرر',
    empty: 'لا فصول في هذا الكتاب بعد.',
  },
  assignment: {
    status: 'الحالة',
    todo: 'لم يُسلَّم',
    dates: { opensAt: 'يُفتح', dueAt: 'موعد التسليم', closesAt: 'آخر فرصة' },
    extended: 'مُدِّد لك',
    late: 'بعد الموعد',
    notGraded: 'لا درجة بعد',
    draftNote: 'لا تُعدّ المسودة مسلَّمة حتى ترسلها.',
    handIn: 'سلّمه على Moodle',
    change: 'عدّله على Moodle',
    handInElsewhere: 'سلّمه على موقع آخر',
    markDone: 'سلّمت هذا الواجب',
    brief: 'المطلوب',
    noBrief: 'ليس لهذا الواجب وصف.',
    briefLater: 'قد يظهر المطلوب عندما يُفتح الواجب.',
    submission: 'عملك',
    saved: (time) => `حُفظ ${time}`,
    feedback: 'ملاحظات المدرّس',
    graded: (time) => `صُحِّح ${time}`,
  },
};
