import { noun, questions } from './plural';
import type en from '../en/study-plans';

/** As it stands after a preposition. */
const days = noun('يوم', 'أيام', { two: 'يومين' });
const KINDS = { opens: ' (يُفتح)', closes: ' (يُغلق)', due: ' (موعد التسليم)', event: '' };

/** Model-written, and not yet read by a native speaker. */
const ar: typeof en = {
  countRule: (most) => `اكتب عددًا صحيحًا من 1 إلى ${most}.`,

  scope: {
    everything: 'إن لم تحدّد شيئًا دخلت كل المقررات.',
    ticked: (count) => `الاختبارات المحدَّدة: ${count}`,
    clear: 'امسح',
    open: (course) => `أقسام ${course} واختباراته`,
    otherQuizzes: 'اختبارات أخرى',
    notAttempted: 'لم تحاوله',
  },

  build: {
    title: 'كوّن جلسة',
    short: 'تدريب أو امتحان تجريبي بوقت',
    about: 'اختر من الأسئلة التي راجعتها.',
    from: 'المصدر',
    only: 'هذه الأسئلة فقط',
    onlyHint: 'يكفي أن ينطبق على السؤال واحد مما تحدّده.',
    statuses: {
      wrong: 'أخطأت فيها في اختبار',
      flagged: 'المعلَّمة',
      noted: 'بملاحظة',
      unpractised: 'لم تتدرّب عليها بعد',
    },
    how: 'الطريقة',
    modes: { practice: 'تدريب', mock: 'امتحان تجريبي' },
    modeHints: {
      practice: 'ترى إجابة كل سؤال بعد حلّه.',
      mock: 'لا تظهر أي إجابة قبل النهاية، ولا يُحسب من محاولاتك.',
    },
    size: 'عدد الأسئلة',
    minutes: 'الدقائق',
    counting: 'جارٍ العدّ...',
    matching: (count) => `المطابق: ${questions(count)}`,
    drawn: (count) => `يُختار منها ${count} عشوائيًا`,
    timed: (minutes) => `${minutes} د`,
    all: 'تدخل كلها في الجلسة',
    none: 'لا سؤال يطابق اختيارك',
    notCounted: 'تعذّر عدّ الأسئلة',
    start: { practice: 'تدرّب', mock: 'ابدأ الامتحان' },
  },

  limit: {
    title: 'الحد اليومي',
    current: (count) => `الحد اليومي: ${count}`,
    text: 'ما زاد عليه ينتظر الأيام التالية. ولكل خطة امتحان حدّها الخاص.',
    field: 'أقصى عدد من الأسئلة في اليوم',
    save: 'احفظ',
    failed: (reason) => `لم يتغيّر الحد. ${reason}`,
    reached: 'بلغت حدّ اليوم',
    heldBack: (count) => `ينتظر الأيام التالية فوق حدّك: ${questions(count)}.`,
    planned: (planned, others) =>
      others > 0
        ? `${planned} لامتحانك، و${others} مما أخطأت فيه خارجه.`
        : 'لامتحانك، بدءًا بأضعفها.',
    plannedDone: 'لا تطلب خطة امتحانك شيئًا آخر اليوم.',
  },

  plans: {
    add: 'خطّط لامتحان',
    short: 'قليل كل يوم حتى موعده',
    empty: 'لا خطة امتحان بعد',
    emptyText: 'حدّد موعد الامتحان وما يشمله، فيأتيك كل يوم نصيب من أسئلته، بدءًا بأضعفها.',
    when: (count) => (count === 0 ? 'اليوم' : count === 1 ? 'غدًا' : `بعد ${days(count)}`),
    estimate: (share) => `استعدادك نحو ${share}`,
    readiness: 'الاستعداد التقديري',
    readinessHint: (count) =>
      `نسبة ما ستتذكره يوم الامتحان دون تدريب آخر. هي تقدير على الأسئلة التي رأيتها (${count})، وليست توقعًا لدرجتك.`,
    missedHint: (count) => `أخطأت في ${count} منها آخر مرة، والتقدير يفترض أنك تعلّمت من الإجابة.`,
    asOf: (date) =>
      `تعذّر الوصول إلى الخادم، فهذه الأرقام بتاريخ ${date}. تجد ما على هذا الجهاز من أسئلة اليوم في صفحة الأسئلة.`,
    practised: 'ما تدرّبت عليه لهذا الامتحان',
    outOf: (done, total) => `${done} من ${total}`,
    noQuestions: 'لا تشمل الخطة بعدُ سؤالًا يمكنك التدرّب عليه.',
    dueToday: (count) => `بقي لليوم ${questions(count)}`,
    doneToday: 'لا شيء آخر اليوم',
    examDay: 'بالتوفيق اليوم.',
    passed: 'انقضى هذا الامتحان. ما أخطأت فيه يظل يعود في مراجعة اليوم.',
    pace: (count, perDay, left) =>
      `أمامك ${questions(count)} في ${days(left)}. يأتيك منها ${perDay} كل يوم، وتعود أخطاؤك ضمن الحد اليومي.`,
    allPractised: 'مررت على الأسئلة كلها، وستعود إليك كلما قاربت نسيانها.',
    tooMuch: 'لن يتسع الوقت للأسئلة كلها',
    leftOut: (count, limit, perDay) =>
      `بمعدل ${limit} في اليوم يبقى دون مراجعة ${questions(count)} من أكثر ما تتقنه. تحتاج الأسئلة كلها إلى ${perDay} في اليوم.`,
    raise: (limit) => `ارفع الحد إلى ${limit}`,
    unattempted: (count) => `اختبارات لم تحاولها بعد: ${count}`,
    unattemptedHint: 'تدخل أسئلة الاختبار في الخطة والتقدير بعد أن تؤديه.',
    unseen: (count) => `اختبارات بلا إجابات للتدريب الآن: ${count}`,
    unseenHint: 'لك فيها محاولة مفتوحة، أو لا تعرض مراجعتها الإجابات.',
    notListed: 'تعذّر عرض اختبارات الخطة، وقد يكون بينها ما لم تحاوله بعد.',
    mock: 'امتحان تجريبي',
    edit: 'عدّل',
    newDate: 'حدّد موعدًا جديدًا',
    delete: 'احذف',
    deleteTitle: (name) => `أتحذف خطة «${name}»؟`,
    deleteText: 'يبقى تدريبك وملاحظاتك.',
    failed: (reason) => `لم تتغيّر الخطة. ${reason}`,
    missing: 'هذه الخطة غير موجودة',
  },

  planForm: {
    editTitle: 'تعديل الخطة',
    exam: 'الامتحان',
    agenda: 'اختر موعدًا من جدولك',
    agendaItem: (date, name, kind) => `${date}: \u2068${name}\u2069${KINDS[kind]}`,
    name: 'الاسم',
    nameMissing: 'اكتب اسمًا للامتحان.',
    date: 'التاريخ',
    dateRule: 'اختر يومًا من الغد حتى سنة من الآن.',
    covers: 'ما يشمله',
    load: 'كل يوم',
    save: 'احفظ الخطة',
  },
};

export default ar;
