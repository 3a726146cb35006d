import type * as english from '../en/quizzes';

export const quiz: typeof english.quiz = {
  start: 'ابدأ محاولة جديدة',
  continue: 'أكمل المحاولة الأخيرة',
  retryMistakes: 'أعد حل أخطائي',
  retryHint: 'إعادة الحل تبدأ محاولة جديدة فيها إجاباتك الصحيحة مملوءة مسبقًا.',
  summary: 'ملخص محاولاتك السابقة:',
  attempt: 'المحاولة',
  state: 'الحالة',
  gradeOutOf: (max) => `الدرجة من ${max}`,
  review: 'مراجعة',
  noReview: 'غير مسموح',
  noGrade: 'لا درجة بعد',
  best: 'الأعلى',
  highest: (grade, max) => `أعلى درجة: ${grade} من ${max}`,
  neverAttempted: 'لم تحاول حل هذا الاختبار من قبل',
  statuses: {
    inProgress: 'قيد الحل',
    overdue: 'انتهى وقتها',
    finished: 'منتهية',
    abandoned: 'لم تُسلَّم',
  },

  questionCount: (count) => `عدد الأسئلة: ${count}`,
  partsElsewhere: 'بعض أسئلته لا يُجاب عنها إلا في Moodle، ومع كل منها رابط إليه.',
  timeIsUp: 'انتهى وقت هذه المحاولة، فلا يمكن تغيير إجاباتها.',
  timeLimit: (duration) => `المدة: ${duration}`,
  attemptLimit: (count) => `المحاولات المسموح بها: ${count}`,
  opens: (date) => `يفتح: ${date}`,
  closes: (date) => `يغلق: ${date}`,
  refusals: {
    notOpen: 'لم يُفتح هذا الاختبار بعد.',
    closed: 'أُغلق هذا الاختبار.',
    noAttemptsLeft: 'استنفدت كل محاولاتك في هذا الاختبار.',
  },
  penalty: (share) => `الاختيار الخاطئ يخصم حتى ${share} من درجة السؤال`,
  needsPassword: 'يتطلب كلمة مرور',
  password: 'كلمة مرور الاختبار',
  startTitle: 'بدء المحاولة',
  startConfirm: 'ابدأ',
  timerWarning: (duration) => `المدة ${duration}. لا يمكن إيقاف المؤقت، وتُسلَّم إجاباتك عند انتهائه.`,
  followedRules: {
    sequential: {
      title: 'صفحة تلو الأخرى',
      text: 'لا رجوع: متى غادرت صفحة لم تستطع رؤية إجاباتها أو تغييرها.',
    },
    immediateFeedback: {
      title: 'تصحيح أولًا بأول',
      text: 'اضغط «تحقّق» لتُصحَّح إجابتك فورًا. كل تحقق محسوب، والخاطئ قد ينقص درجتك.',
    },
    certainty: {
      title: 'حدّد مدى ثقتك',
      text: 'كلما زادت ثقتك زادت درجة الإجابة الصحيحة، وزاد ما يُخصم على الخاطئة.',
    },
  },

  onlyInMoodle: 'أدِّ هذا الاختبار على Moodle',
  openInMoodle: 'افتح في Moodle',
  unsupportedRules: {
    sequential: 'يجب حل أسئلته بالترتيب، دون رجوع.',
    immediateFeedback: 'يصحّح كل إجابة فور تقديمها.',
    network: 'لا يمكن أداؤه إلا من شبكات معيّنة.',
    secureWindow: 'يجب أن يعمل في نافذة آمنة.',
    safeExamBrowser: 'يتطلب متصفح Safe Exam Browser.',
    other: 'فيه قاعدة لا تطبّقها إلا صفحات Moodle نفسها.',
  },
};
