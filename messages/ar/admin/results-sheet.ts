import type en from '../../en/admin/results-sheet';

export default {
  fileName: (quiz) => `${quiz} - النتائج`,
  grades: 'الدرجات',
  username: 'اسم المستخدم',
  name: 'الاسم بالإنجليزية',
  arabicName: 'الاسم بالعربية',
  grade: (outOf) => `أعلى درجة (من ${outOf})`,
  percentage: 'النسبة المئوية',
  firstGrade: 'درجة المحاولة الأولى',
  attempts: 'المحاولات',
  essaysWaiting: 'إجابات مقالية لم تُصحَّح',
  finished: 'آخر تسليم (UTC)',
  numbered: (number) => `س${number}`,
  removed: 'سؤال سابق',

  questions: 'الأسئلة',
  question: 'السؤال',
  text: 'النص',
  key: 'الإجابة الصحيحة',
  students: 'الطلاب',
  facility: 'الدرجات المحصَّلة',
  discrimination: 'معامل التمييز',
  blank: 'بلا إجابة',

  answers: 'الإجابات',
  answer: 'الإجابة',
  isRight: 'صحيحة',
  yes: 'نعم',
  no: 'لا',
  share: 'نسبة الطلاب',
} satisfies typeof en;
