import { AnswerStatus } from '../../src/domain/answer-status';
import type * as english from '../en/question';
import { counted } from './plural';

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
    [AnswerStatus.incomplete]: 'إجابة غير مكتملة',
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
  partKey: 'الصواب:',
  controlsFailed: 'تعذّر تحميل هذا السؤال. أعد تحميل الصفحة عندما تتصل بالإنترنت.',
  differences: 'مواضع الاختلاف مظلَّلة.',
  answerInMoodle: 'أجب عن هذا السؤال في Moodle',
  needsNewerApp: 'يحتاج هذا السؤال إلى إصدار أحدث من Rounds. إن كنت قد أجبت عنه فإجابتك محفوظة.',
  seeInMoodle: 'اعرض هذا السؤال في Moodle',

  correctAnswer: 'الإجابة الصحيحة هي:',
  zones: 'الإطارات المتقطعة على الصورة',
  unknown: 'غير معروفة',
  notAvailable: 'غير متاحة...',
  highlight: 'تظليل',
  highlighterFailed: 'تعذّر تحميل أداة التظليل. تحقّق من اتصالك.',
  formerKey: 'الإجابة المعتمدة وقت التصحيح',
  keyChanges: {
    corrected: {
      title: 'عُدّلت الإجابة الصحيحة',
      text: 'تبقى درجتك كما هي ما لم يُعَد تصحيح الاختبار. الإجابة الصحيحة الآن:',
    },
    applied: {
      title: 'عُدّلت الإجابة الصحيحة',
      text: 'تغيّرت بعد محاولتك، وهذه هي الإجابة الجديدة.',
    },
    withdrawn: {
      title: 'تغيّر هذا السؤال',
      text: 'قد تكون إجابته القديمة خاطئة، فلن يظهر في التدريب حتى تحاول الاختبار من جديد.',
    },
  },
  feedback: 'تعليق واضع السؤال',
  classPicks: (students: number) =>
    `ما اختاره ${counted(students, { one: 'طالب واحد', two: 'طالبان', few: 'طلاب', many: 'طالبًا', other: 'طالب' })} في المحاولة الأولى`,
  ask: 'اسأل ChatGPT',
  askAboutMistake: 'لماذا إجابتي خاطئة؟',
  explanations: { key: 'شرح بالذكاء الاصطناعي', mistake: 'شرح لإجابتك بالذكاء الاصطناعي' },
  stopExplaining: 'إيقاف',
  explainAgain: 'أعد المحاولة',
  explanationSlow: 'يستغرق هذا وقتًا أطول من المعتاد. يمكنك الانتظار، أو الإيقاف والسؤال لاحقًا.',
  explanationStopped: 'أوقفت الشرح قبل أن يكتمل.',
  thinking: 'جارٍ التفكير...',
  aiNotice: 'كتبه ذكاء اصطناعي وقد يخطئ. راجعه على مادة المقرر.',

  comment: 'تعليق',
  noComments: 'التعليقات غير متاحة بعد...',
  reported: {
    plain: 'أبلغت عن هذا السؤال.',
    withReason: 'أبلغت عن هذا السؤال وذكرت السبب.',
    add: 'أضف سببًا',
    change: 'عدّله',
  },
  reactions: { flag: 'تعليم', like: 'أعجبني', dislike: 'لم يعجبني', report: 'إبلاغ' },
};
