import { isolateWhole } from '../../src/domain/bidi';
import type { grades as english } from '../en/grades';

export const grades: typeof english = {
  title: 'الدرجات',
  of: (course) => `درجات ${course}`,
  description: 'مجموعك في كل مقرر يعرض درجاته.',
  none: 'لا يعرض أي من مقرراتك درجات بعد.',
  noTotal: 'لا مجموع',
  notShown: 'هذا المقرر لا يعرض درجاته.',
  empty: 'لا شيء عليه درجة في هذا المقرر بعد.',
  allCourses: 'كل الدرجات',
  total: 'مجموع المقرر',
  totalNotShown: 'لا يظهر مجموع لهذا المقرر.',
  subtotal: (category) => (category ? `مجموع ${isolateWhole(category)}` : 'المجموع'),
  noGrade: 'لا درجة',
  feedback: 'ملاحظات المدرّس',
  columns: {
    percentage: 'النسبة',
    letter: 'التقدير',
    range: 'المدى',
    weight: 'الوزن',
    rank: 'الترتيب',
    average: 'متوسط الدفعة',
    gradedAt: 'صُحِّح في',
  },
};
