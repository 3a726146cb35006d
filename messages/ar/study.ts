import { mocks } from './mocks';
import { answers, noun, questions } from './plural';
import planning from './study-plans';
import type en from '../en/study';

/** As it stands after another noun. */
const quizzes = noun('اختبار', 'اختبارات', { two: 'اختبارين' });
const attempts = noun('محاولة', 'محاولات');

/** Model-written, and not yet read by a native speaker. */
const ar: typeof en = {
  title: 'المذاكرة',
  about: 'كل سؤال راجعته، جاهز للبحث والتدريب.',
  ...planning,
  questions,
  tabs: { questions: 'الأسئلة', plans: 'الخطط', mocks: 'التجريبية', progress: 'التقدّم' },

  savedOnly: 'تعذّر الوصول إلى الخادم، فهذه أسئلة مقرراتك المحفوظة فقط.',

  importing: {
    busy: 'جارٍ البحث عن اختباراتك المتاحة للمراجعة...',
    progress: (done, total) => `الاختبارات التي فُحصت: ${done} من ${total}`,
    done: 'الأسئلة محدَّثة',
    someFailed: (count) => `تعذّرت قراءة ${quizzes(count)}`,
    failed: (reason) => `تعذّر فحص اختباراتك. ${reason}`,
    again: 'أعد الفحص',
  },
  paused: {
    text: (quiz) => `أسئلة «\u2068${quiz}\u2069» مخفية ما دامت محاولتك مفتوحة.`,
    open: 'تابع المحاولة',
  },

  due: {
    title: 'مراجعة اليوم',
    some: (count) => `${questions(count)} للمراجعة`,
    none: 'لا شيء للمراجعة اليوم',
    unknown: 'تعذّر تحميل قائمة اليوم',
    how: 'تعود إليك الأسئلة التي أخطأت فيها قبل أن تنساها بقليل.',
    start: 'ابدأ',
    offline: (count) => `المتاح دون اتصال: ${count}`,
    unsent: (count) => `${answers(count)} في انتظار الإرسال`,
  },

  list: {
    title: 'أسئلتي',
    search: 'ابحث في الأسئلة والملاحظات',
    course: 'المقرر',
    allCourses: 'كل المقررات',
    show: 'اعرض',
    kinds: { all: 'الكل', wrong: 'الخاطئة', flagged: 'المعلَّمة', noted: 'بملاحظة' },
    outcomes: { right: 'إجابة صحيحة', wrong: 'إجابة خاطئة', unknown: 'بلا نتيجة' },
    flagged: 'عليه علامة',
    noted: 'عليه ملاحظة',
    pictureOnly: 'سؤال بلا نص',
    count: 'عدد أسئلة التدريب',
    practise: 'تدرّب',
    empty: 'لا أسئلة بعد',
    emptyText: 'أنهِ اختبارًا لتجد أسئلته هنا.',
    browse: 'ابحث عن اختبار',
    noMatch: 'لا سؤال يطابق بحثك',
    clear: 'امسح التصفية',
  },

  question: {
    intro: 'معلومات من الاختبار',
    hidden: 'هذا السؤال مخفي',
    openReview: 'افتح المراجعة كاملة',
  },

  practice: {
    title: 'التدريب',
    position: (number, total) => `${number} من ${total}`,
    check: 'تحقّق',
    checking: 'جارٍ التحقق',
    notChecked: (reason) => `تعذّر التحقق من إجابتك. ${reason}`,
    withheld: 'بدأت محاولة في اختباره، أو أُغلقت مراجعته.',
    reveal: 'أظهر الإجابة',
    next: 'التالي',
    finish: 'إنهاء',
    skip: 'تخطَّ هذا السؤال',
    judge: 'قارن إجابتك بالإجابة أعلاه. هل أصبت؟',
    wasRight: 'أصبت',
    wasWrong: 'أخطأت',
    done: 'انتهى التدريب',
    score: (right, total) => `أصبت في ${right} من ${total}`,
    missedReturn: 'ما أخطأت فيه سيعود إليك في مراجعة اليوم.',
    allRight: 'لم تخطئ في شيء.',
    leftOut: (count) => `ما لم تصل إليه أو تخطيته أو يخفيه اختباره الآن: ${count}.`,
    retryMissed: 'أعد ما أخطأت فيه',
    askRest: 'أجب عن الباقي',
    drawAgain: 'جلسة جديدة',
    partly: (count) => `صحيح جزئيًا: ${count}.`,
    asked: 'أسئلة هذه الجلسة',
    notAsked: 'لم يُحتسب',
    end: 'إنهاء الجلسة',
    unfinished: 'تدريب لم يكتمل',
    stoppedAt: (number, total) => `السؤال ${number} من ${total}`,
    resume: 'تابع',
    discard: 'تجاهل',
    back: 'عُد إلى المذاكرة',
    empty: 'لا شيء للتدريب',
    emptyText: 'لا يشمل التدريب إلا الأسئلة التي تُظهر مراجعتك إجابتها.',
  },

  mocks,

  progress: {
    empty: 'لا تقدّم لعرضه بعد',
    weakest: 'أضعف موضوعاتك',
    practiseIt: 'تدرّب عليه',
    practiseCourse: (course) => `تدرّب على ${course}`,
    grades: 'الدرجات مع الوقت',
    gradesSummary: (count, first, last, average) =>
      `${attempts(count)}، من ${first} إلى ${last}، بمتوسط ${average}.`,
    average: 'المتوسط',
    latest: 'الأخيرة',
    attempts: 'المحاولات',
    asTable: 'اعرضها في جدول',
    date: 'التاريخ',
    quiz: 'الاختبار',
    grade: 'الدرجة',
    accuracy: 'الدقة في كل مقرر',
    accuracyHint: 'بحسب آخر إجابة لك عن كل سؤال في الاختبارات.',
  },

  data: {
    anki: 'التصدير إلى Anki',
    ankiText:
      'مجموعة بطاقات بالصور وملاحظاتك. افتح الملف في Anki، وكل تصدير لاحق يحدّث البطاقات نفسها. لا تشمل إلا الاختبارات التي تبقى مراجعتها متاحة دائمًا.',
    ankiAction: 'نزّل البطاقات',
    download: 'تنزيل بياناتك',
    downloadText: 'ملفك الشخصي ودرجاتك وإجاباتك وملاحظاتك وتفاعلاتك وسجل تدريبك، في ملف JSON واحد.',
    downloadAction: 'نزّل بياناتي',
    delete: 'حذف حسابك',
    deleteText: {
      campus:
        'يحذف هذا بيانات دخولك وملفك الشخصي وتسجيلك في المقررات، وكل محاولاتك ودرجاتك وملاحظاتك وتدريبك. لا يمكن التراجع عنه.',
      moodle:
        'يحذف هذا ملفك الشخصي وملاحظاتك وتفاعلاتك وتدريبك من Rounds، ولا يمكن التراجع عنه. يبقى حسابك ومحاولاتك ودرجاتك في Moodle.',
    },
    deleteAction: 'احذف حسابي',
    confirmName: (username) => `اكتب اسم المستخدم \u2068${username}\u2069 للتأكيد`,
    deleted: 'حُذف حسابك.',
  },
};

export default ar;
