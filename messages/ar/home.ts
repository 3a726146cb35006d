import { isolateWhole } from '../../src/domain/bidi';
import type { home as english } from '../en/home';
import { noun, questions } from './plural';

const dates = noun('موعد', 'مواعيد');

export const home: typeof english = {
  greeting: (hour, name) =>
    `${hour >= 4 && hour < 12 ? 'صباح الخير' : 'مساء الخير'} يا ${isolateWhole(name)}`,
  summary(thisWeek, overdue) {
    if (thisWeek === 0 && overdue === 0) return 'لا مواعيد في الأيام السبعة القادمة';
    const ahead = thisWeek > 0 && `${dates(thisWeek)} في الأيام السبعة القادمة`;
    return [ahead, overdue > 0 && `المتأخر: ${overdue}`].filter(Boolean).join(' · ');
  },
  week: 'الأيام السبعة القادمة',
  day: (date, count) => `${date}: ${dates(count)}`,
  showMore: (count) => `عرض المزيد (${count})`,
  showFewer: 'عرض أقل',
  notLoaded: 'تعذّر تحميل أسبوعك.',
  partNotLoaded: 'تعذّر تحميل هذا الجزء.',
  notUpdated: 'تعذّر التحديث، وقد يكون المعروض قديمًا.',

  attempts: {
    title: 'قيد الحل',
    resume: 'متابعة',
    ends: (when) => `تنتهي ${when}`,
    started: (when) => `بدأت ${when}`,
    timeUp: 'انتهى الوقت',
    notLoaded: 'تعذّر التحقّق من محاولاتك المفتوحة.',
  },
  deadlines: { title: 'القادم', all: 'كل المواعيد', none: 'لا مواعيد في الثلاثين يومًا القادمة.' },
  news: {
    title: 'إعلانات جديدة',
    all: 'كل الإعلانات',
    seeAll: 'عرض الكل',
    latest: (title) => `إعلان جديد: ${title}`,
    ofCourses: 'من مقرراتك',
    isNew: 'جديد',
    noneNew: 'لا إعلانات جديدة.',
    description: 'الأحدث أولًا.',
    none: 'لا إعلانات في مقرراتك بعد.',
  },
  study: {
    title: 'مذاكرة اليوم',
    some: (count) => `${questions(count)} للمراجعة`,
    none: 'لا شيء للمراجعة',
    unknown: 'تدرّب على أخطائك',
  },
  grades: { title: 'الدرجات', text: 'المجاميع والملاحظات' },
  courses: {
    title: 'مقرراتي',
    progress: (name) => `التقدّم في ${name}`,
    due: dates,
    showPast: (count) => `عرض المقررات السابقة (${count})`,
    hidePast: 'إخفاء المقررات السابقة',
  },
  search: {
    label: 'ابحث في المقررات',
    clear: 'مسح البحث',
    others: 'مقررات أخرى',
    none: 'لا مقرر يطابق بحثك.',
    noOthers: 'لا مقرر آخر يطابق بحثك.',
    more: 'عرض المزيد',
  },
  agenda: {
    overdue: 'متأخر',
    days: { [-1]: 'أمس', 0: 'اليوم', 1: 'غدًا' },
    periods: 'أسابيع أخرى',
    earlier: 'السابق',
    later: 'التالي',
    today: 'اليوم',
    calendar: 'انتقل إلى يوم',
    freeDay: 'لا مواعيد اليوم.',
    none: 'لا مواعيد في هذه الأسابيع الأربعة.',
    kinds: { opens: 'يُفتح', due: 'موعد التسليم', closes: 'يُغلق', event: 'حدث' },
    standings: { started: 'بدأته', done: 'تم', overdue: 'متأخر', missed: 'فات' },
    extended: 'مُدِّد لك',
    until: (end) => `حتى ${end}`,
    onMoodle: 'يُفتح على Moodle',
  },
};
