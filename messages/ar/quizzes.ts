import { AnswerStatus } from '../../src/domain/answer-status';
import { isolateWhole } from '../../src/domain/bidi';
import type * as english from '../en/quizzes';
import { counted } from './plural';

const questions = { one: 'سؤال واحد', two: 'سؤالان', few: 'أسئلة', many: 'سؤالًا', other: 'سؤال' };

const quizName = (name?: string) => (name === undefined ? 'الاختبار' : isolateWhole(name));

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

  timeLimit: (duration) => `المدة: ${duration}`,
  attemptLimit: (count) => `المحاولات المسموح بها: ${count}`,
  opens: (date) => `يفتح: ${date}`,
  closes: (date) => `يغلق: ${date}`,
  refusals: {
    notOpen: 'لم يُفتح هذا الاختبار بعد.',
    closed: 'أُغلق هذا الاختبار.',
    noAttemptsLeft: 'استنفدت كل محاولاتك في هذا الاختبار.',
  },
  needsPassword: 'يتطلب كلمة مرور',
  password: 'كلمة مرور الاختبار',
  startTitle: 'بدء المحاولة',
  startConfirm: 'ابدأ',
  timerWarning: (duration) => `المدة ${duration}. لا يمكن إيقاف المؤقت، وتُسلَّم إجاباتك عند انتهائه.`,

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

export const attempt: typeof english.attempt = {
  untitled: 'اختبار',
  back: 'العودة إلى الاختبار',
  submit: 'تسليم',
  returnTo: (name) => `العودة إلى ${quizName(name)}`,
  navigation: 'التنقل',
  summary: 'الملخص',
  submitAttempt: 'تسليم المحاولة',
  grade: (grade) => `الدرجة: ${grade}`,
  backToQuiz: 'العودة إلى الاختبار',
  progress: (answered, total) => `أجبت عن ${answered} من ${total}`,
  filter: 'عرض',
  filters: { all: 'الكل', unanswered: 'بلا إجابة', flagged: 'المعلَّمة' },
  noneFiltered: 'لا يوجد.',
  timeLeft: 'الوقت المتبقي',
  timeLow: (duration) => `الوقت المتبقي: ${duration}.`,
  timeUp: 'انتهى الوقت. جارٍ تسليم محاولتك.',
  overdue: 'انتهى الوقت. أبقِ هذه الصفحة مفتوحة حتى يتم تسليم المحاولة.',
  moreTime: 'لديك وقت إضافي، لذلك لم تُسلَّم محاولتك.',

  submitTitle: 'تسليم المحاولة',
  submitText: 'هل تريد تسليم هذه المحاولة؟',
  submitUnanswered: (count) =>
    `ما زال لديك ${counted(count, questions)} بلا إجابة، هل تريد تسليم هذه المحاولة؟`,
  submitted: (name) => `تم تسليم محاولتك في ${quizName(name)}.`,
  submitUnconfirmed: 'لا نعرف بعد هل سُلِّمت محاولتك. أبقِ هذه الصفحة مفتوحة وتحقّق من اتصالك.',
  notSubmitted: 'لم تُسلَّم محاولتك. افتحها وسلّمها مرة أخرى.',
  abandoned: 'انتهى الوقت قبل تسليم هذه المحاولة، فليست لها درجة.',
  endedOtherwise: 'انتهت هذه المحاولة، لكن إجاباتها قد تختلف عمّا رأيته هنا.',
  reviewing: (number) => `مراجعة المحاولة ${number}.`,
  noReview: 'لا يسمح هذا الاختبار بمراجعة هذه المحاولة الآن.',

  result: 'النتيجة',
  startedOn: 'بدأت في',
  state: 'الحالة',
  completedOn: 'اكتملت في',
  timeTaken: 'الوقت المستغرق',
  gradeLabel: 'الدرجة',

  saveStates: {
    saved: 'تم الحفظ',
    saving: 'جارٍ الحفظ...',
    deviceOnly: 'على هذا الجهاز فقط',
    conflict: 'اختر إجابة',
    refused: 'لم تُسجَّل',
  },
  conflict: 'لهذا السؤال إجابة مختلفة من علامة تبويب أخرى أو جهاز آخر.',
  conflictFound: 'لبعض الأسئلة إجابات مختلفة من مكان آخر. اختر الإجابات التي تريد إبقاءها.',
  conflictSides: { mine: 'هنا', theirs: 'في مكان آخر' },
  keep: { mine: 'أبقِ إجابتي', theirs: 'استخدم الأخرى' },
  storageFull: 'لا يستطيع هذا الجهاز تخزين الإجابات. أبقِ الصفحة مفتوحة حتى تُحفظ كل إجابة.',
  blank: 'لا إجابة',
  unrecorded: 'لم تُسجَّل هذه الإجابات',
  unrecordedText: 'لم تؤكد المنصة استلامها، فلا تعتمد عليها في درجتك.',
  dismiss: 'إخفاء',
};

export const question: typeof english.question = {
  title: (number) => `السؤال ${number}`,
  information: 'معلومات',
  informationMark: 'i',
  withStatus: (title, status) => `${title}: ${status}`,
  marks: (mark, max) => `${mark} من ${max}`,
  statuses: {
    [AnswerStatus.notYetAnswered]: 'لم تُجب بعد',
    [AnswerStatus.saved]: 'تم حفظ الإجابة',
    [AnswerStatus.notAnswered]: 'بلا إجابة',
    [AnswerStatus.incorrect]: 'خطأ',
    [AnswerStatus.correct]: 'صحيح',
    [AnswerStatus.partial]: 'صحيح جزئيًا',
    [AnswerStatus.manual]: 'يحتاج إلى تصحيح يدوي',
    [AnswerStatus.unavailable]: 'الإجابة غير متاحة',
  },
  answered: 'تمت الإجابة',

  selectOne: 'اختر إجابة واحدة:',
  selectSeveral: 'اختر إجابة أو أكثر:',
  flagged: (label) => `${label}، معلَّم`,
  strikeOut: (letter) => `شطب ${letter}`,
  rightChoice: 'إجابة صحيحة',
  wrongChoice: 'إجابة خاطئة',
  clearChoice: 'امسح اختياري',
  answer: 'الإجابة:',
  choose: 'اختر...',
  gap: (number) => `الفراغ ${number}`,
  answerInMoodle: 'أجب عن هذا السؤال في Moodle',
  needsNewerApp: 'يحتاج هذا السؤال إلى إصدار أحدث من Rounds. إن كنت قد أجبت عنه فإجابتك محفوظة.',
  seeInMoodle: 'اعرض هذا السؤال في Moodle',

  correctAnswer: 'الإجابة الصحيحة هي:',
  unknown: 'غير معروفة',
  notAvailable: 'غير متاحة...',
  feedback: 'تعليق واضع السؤال',
  classPicks: (students: number) =>
    `ما اختاره ${counted(students, { one: 'طالب واحد', two: 'طالبان', few: 'طلاب', many: 'طالبًا', other: 'طالب' })} في المحاولة الأولى`,
  ask: 'اسأل ChatGPT',
  explanation: 'شرح بالذكاء الاصطناعي',
  thinking: 'جارٍ التفكير...',
  aiNotice: 'كتبه ذكاء اصطناعي وقد يخطئ. راجعه على مادة المقرر.',

  comment: 'تعليق',
  noComments: 'التعليقات غير متاحة بعد...',
  reactions: { flag: 'تعليم', like: 'أعجبني', dislike: 'لم يعجبني', report: 'إبلاغ' },
};

export const keys: typeof english.keys = {
  title: 'اختصارات لوحة المفاتيح',
  enabled: 'استخدم هذه المفاتيح',
  choose: 'اختيار إجابة، من الأولى إلى التاسعة',
  strike: 'شطب تلك الإجابة',
  next: 'السؤال التالي',
  previous: 'السؤال السابق',
  flag: 'تعليم السؤال',
  help: 'عرض هذه القائمة',
};
