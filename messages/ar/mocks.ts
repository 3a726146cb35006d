import { questions } from './plural';
import type { mocks as en } from '../en/mocks';

export const mocks: typeof en = {
  title: 'الامتحانات التجريبية',
  name: (number) => `الامتحان التجريبي ${number}`,
  back: 'العودة إلى الامتحانات التجريبية',
  offer: 'اختبر نفسك بامتحان تجريبي',
  offerText:
    'امتحان بوقت محدد من أسئلتك، لا تظهر إجاباته إلا في النهاية. لا يستهلك محاولة ولا يغيّر درجة.',
  create: 'امتحان جديد',
  notStarted: (reason) => `تعذّر بدء الامتحان التجريبي. ${reason}`,
  answered: (count, total) => `أجبت عن ${count} من ${total}.`,
  endsAt: (time) => `ينتهي في ${time}.`,
  timeUp: 'انتهى الوقت.',
  seeResult: 'اعرض النتيجة',
  resume: 'تابع',
  past: 'الامتحانات السابقة',
  none: 'لم تُنهِ امتحانًا تجريبيًا بعد',
  size: questions,
  unmarked: 'لم يُصحَّح بعد',

  withheld: (count) => `أسئلة مخفية: ${count}`,
  withheldWhy:
    'يُخفى السؤال ما دامت لك محاولة مفتوحة في اختباره، أو إذا أُغلقت مراجعته أو تغيّرت. إجاباتك محفوظة.',
  unchecked: 'تم تسليم إجاباتك',
  uncheckedWhy:
    'تعذّر سؤال Moodle عن الإجابات التي يحق لك رؤيتها، فلا بد أن تنتظر المراجعة. أعد المحاولة بعد دقائق.',
  typed: 'لا تُحتسب الإجابة المكتوبة إلا إذا وافقت الإجابة التي ظهرت في مراجعتك.',

  byTopic: 'بحسب الموضوع',
  marks: (grade, total) => `${grade} من ${total}`,
  each: (time) => `${time} لكل سؤال`,
  practiseTopic: (quiz) => `تدرّب على ${quiz}`,
  byTime: 'بحسب الوقت المستغرق',
  average: { all: 'لكل سؤال', right: 'عند الصواب', missed: 'عند الخطأ' },
  longest: 'أطول الأسئلة وقتًا',
  timeHint: 'تقدير مبني على مدة ظهور كل سؤال على الشاشة.',

  progress: {
    mocks: 'الامتحانات',
    mock: 'الامتحان',
    score: 'النتيجة',
    summary: (count, first, last, average) =>
      `الامتحانات التجريبية: ${count}، من ${first} إلى ${last}، بمتوسط ${average}.`,
    apart: 'لا تدخل الامتحانات التجريبية في درجاتك الحقيقية.',
    practice: 'التدريب',
    answers: 'الإجابات',
    right: 'صحيحة',
    missed: 'خاطئة',
    days: 'أيام من آخر 28',
    daysSummary: (answers, days) => `في آخر أربعة أسابيع: الإجابات ${answers}، والأيام ${days}.`,
    practiceHint: 'كل إجابة قدّمتها في التدريب وفي مراجعة اليوم.',
  },
};
