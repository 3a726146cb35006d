import type * as english from '../en/behaviours';
import { noun, pages, questions } from './plural';

const tries = noun('فرصة', 'فرص');

export const behaviour: typeof english.behaviour = {
  actions: { check: 'تحقّق', tryAgain: 'حاول مجددًا', redo: 'أعد السؤال' },
  obstacles: {
    answer: 'أجب أولًا.',
    certainty: 'حدّد مدى ثقتك أولًا.',
    conflict: 'اختر أولًا الإجابة التي تبقيها.',
    change: 'غيّر إجابتك لتتحقق مجددًا.',
  },
  checked: 'تم التحقق',
  triesLeft: (count) => `المتبقي: ${tries(count)}`,
  hint: 'تلميح',
  marking: 'التصحيح',
  lastMarking: 'آخر تحقق',
  blocked: 'يُفتح هذا السؤال بعد أن تنهي السؤال الذي قبله.',
  notRightYet: 'لم تصب بعد',
  notOpenYet: 'لم يُفتح بعد',

  unconfirmed: 'لا نعرف بعد هل وصل طلبك. يواصل Rounds الاستعلام، ولن يرسله مرة أخرى.',
  changed: 'تغيّر هذا السؤال من مكان آخر قبل وصول طلبك. انظر إليه مجددًا.',
  nothingNew: 'تم التحقق. ليس لدى المنصة جديد عن هذه الإجابة.',
  notDone: {
    check: (reason) => `لم يتم التحقق من إجابتك: ${reason}`,
    tryAgain: (reason) => `تعذّر بدء فرصة أخرى: ${reason}`,
    redo: (reason) => `تعذّرت إعادة السؤال: ${reason}`,
  },

  howSure: 'ما مدى ثقتك؟',
  certainties: { 1: 'غير متأكد', 2: 'شبه متأكد', 3: 'متأكد تمامًا' },
  certainty: (level) => `مدى الثقة: ${level}`,
  ifRight: 'صواب',
  ifWrong: 'خطأ',
};

export const paging: typeof english.paging = {
  position: (page, count) => `الصفحة ${page} من ${count}`,
  next: 'الصفحة التالية',
  noWayBack: 'لا يمكنك الرجوع إلى هذه الصفحة.',
  leaveTitle: 'هل تغادر هذه الصفحة نهائيًا؟',
  leaveText: 'لن تستطيع رؤية إجاباتها أو تغييرها بعد ذلك.',
  unanswered: (count) => `في هذه الصفحة ${questions(count)} بلا إجابة.`,
  stay: 'ابقَ هنا',
  notTurned: (reason) => `تعذّر الانتقال إلى الصفحة التالية: ${reason}`,
  stillTurning: 'يواصل Rounds محاولة الانتقال. إجاباتك محفوظة.',
  notSaved: 'يجب حفظ إجاباتك قبل الانتقال.',
  movedOn: (page) => `انتقلت هذه المحاولة إلى الصفحة ${page}.`,
  unseen: (count) => `ما زال أمامك ${pages(count)}. إن سلّمت الآن بقي ما لم تره بلا إجابة.`,

  partialTitle: 'هذا جزء من المراجعة فقط',
  partialText: (count) =>
    `ينقص هذه المراجعة ${questions(count)} مما لا يرسله Moodle. الدرجة عن الاختبار كله.`,
  wholeReview: 'اعرض المراجعة كاملة في Moodle',
};
