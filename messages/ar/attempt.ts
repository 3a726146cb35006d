import { isolateWhole } from '../../src/domain/bidi';
import type * as english from '../en/attempt';
import { behaviour, paging } from './behaviours';
import { questions } from './plural';

const quizName = (name?: string) => (name === undefined ? 'الاختبار' : isolateWhole(name));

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
  filters: { all: 'الكل', unanswered: 'بلا إجابة', flagged: 'المعلَّمة', wrong: 'الخاطئة' },
  questions: 'الأسئلة',
  noneFiltered: 'لا يوجد.',
  timeLeft: 'الوقت المتبقي',
  timeLow: (duration) => `الوقت المتبقي: ${duration}.`,
  timeUp: 'انتهى الوقت. جارٍ تسليم محاولتك.',
  overdue: 'انتهى الوقت. أبقِ هذه الصفحة مفتوحة حتى يتم تسليم المحاولة.',
  stillSubmitting: 'لم تُسلَّم بعد. يواصل Rounds المحاولة.',
  moreTime: 'لديك وقت إضافي، لذلك لم تُسلَّم محاولتك.',

  submitTitle: 'تسليم المحاولة',
  submitText: 'هل تريد تسليم هذه المحاولة؟',
  submitUnanswered: (count) =>
    `ما زال لديك ${questions(count)} بلا إجابة، هل تريد تسليم هذه المحاولة؟`,
  submitted: (name) => `تم تسليم محاولتك في ${quizName(name)}.`,
  mockSubmitted: 'تم تسليم امتحانك التجريبي.',
  submitUnconfirmed: 'لا نعرف بعد هل سُلِّمت محاولتك. أبقِ هذه الصفحة مفتوحة وتحقّق من اتصالك.',
  notSubmitted: 'لم تُسلَّم محاولتك. افتحها وسلّمها مرة أخرى.',
  abandoned: 'انتهى الوقت قبل تسليم هذه المحاولة، فليست لها درجة.',
  endedOtherwise: 'انتهت هذه المحاولة، لكن إجاباتها قد تختلف عمّا رأيته هنا.',
  reviewing: (number) => `مراجعة المحاولة ${number}.`,
  noReview: 'لا يسمح هذا الاختبار بمراجعة هذه المحاولة الآن.',

  score: 'أداؤك',
  outcomes: {
    right: (count) => `صحيحة: ${count}`,
    partlyRight: (count) => `صحيحة جزئيًا: ${count}`,
    wrong: (count) => `خاطئة: ${count}`,
    blank: (count) => `بلا إجابة: ${count}`,
    awaitingMarking: (count) => `بانتظار التصحيح: ${count}`,
    notShown: (count) => `غير معروضة: ${count}`,
  },
  practise: 'تدرّب على هذه الأخطاء',
  retry: 'أعد الاختبار',

  result: 'النتيجة',
  startedOn: 'بدأت في',
  state: 'الحالة',
  completedOn: 'اكتملت في',
  timeTaken: 'الوقت المستغرق',
  gradeLabel: 'الدرجة',

  behaviour,
  paging,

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

export const keys: typeof english.keys = {
  title: 'اختصارات لوحة المفاتيح',
  enabled: 'استخدم هذه المفاتيح',
  choose: 'اختيار إجابة، من الأولى إلى التاسعة',
  strike: 'شطب تلك الإجابة',
  next: 'السؤال التالي',
  previous: 'السؤال السابق',
  navigator: 'الانتقال إلى لوحة التنقل',
  flag: 'تعليم السؤال',
  highlight: 'تظليل كلمات من السؤال',
  help: 'عرض هذه القائمة',
};
