import { isolateWhole } from '../../src/domain/bidi';
import type { standing as english } from '../en/standing';
import { noun } from './plural';

const changes = noun('تغيير', 'تغييرات');
export const standing: typeof english = {
  types: { book: 'كتاب', assignment: 'واجب' },
  onMoodle: 'يُفتح على Moodle، وسيطلب تسجيل الدخول',
  states: { started: 'بدأته', done: 'تم', overdue: 'متأخر', missed: 'فات' },
  assignmentStates: { started: 'مسودة', done: 'تم التسليم' },
  changes: { new: 'جديد', updated: 'مُحدَّث' },
  grade: 'الدرجة',

  tick: (name) => `وضع علامة الإنجاز على ${name}`,
  tickFailed: (name, reason) => `تعذّر تحديث ${isolateWhole(name)}: ${reason}`,
  complete: 'مكتمل',
  incomplete: 'لم يكتمل بعد',
  toComplete: (conditions) => `للإكمال: ${isolateWhole(conditions)}`,

  summary: 'أين أنت في المقرر',
  progress: 'تقدّمك',
  workload(toDo, overdue) {
    const parts = [overdue > 0 && `المتأخر: ${overdue}`, toDo > 0 && `المطلوب: ${toDo}`];
    return parts.filter(Boolean).join(' · ') || 'لا شيء مطلوب';
  },
  notLoaded: 'تعذّر تحميل المواعيد والدرجات وعلامات الإنجاز.',
  changed: (count) => `${changes(count)} منذ زيارتك الأخيرة`,
  grades: 'الدرجات',
  guest: 'أنت هنا ضيف، فلا درجات ولا علامات إنجاز.',
  index: 'أجزاء المقرر',
  doneOf: (done, total) => `أنجزت ${done} من ${total}`,
  emptySections: noun('جزء فارغ', 'أجزاء فارغة', {
    one: 'جزء فارغ',
    two: 'جزءان فارغان',
    many: 'جزءًا فارغًا',
  }),
  showMore: 'عرض المزيد',
  showLess: 'عرض أقل',
};
