import type { lecture as english } from '../en/lecture';

export const lecture: typeof english = {
  untitled: 'محاضرة',
  back: 'العودة إلى المقرر',
  opening: 'جارٍ فتح المحاضرة…',
  pages: 'الصفحات',
  page: (number) => `صفحة ${number}`,
  pageNumber: (count) => `رقم الصفحة، من ${count}`,
  zoomIn: 'تكبير',
  zoomOut: 'تصغير',
  fit: (zoom) => `التكبير ${zoom}. ملاءمة الصفحة`,
  search: 'البحث في المحاضرة',
  closeSearch: 'إغلاق البحث',
  previousMatch: 'النتيجة السابقة',
  nextMatch: 'النتيجة التالية',
  match: (current, total) => `${current} من ${total}`,
  searching: 'جارٍ البحث…',
  noMatch: 'لا نتائج',
  download: 'تنزيل',
  unreadable: {
    damaged: {
      title: 'تعذّر عرض هذا الملف',
      text: 'الملف تالف أو ليس بصيغة PDF. نزّله لتجرّب تطبيقًا آخر، أو أخبر مدرّسك.',
    },
    locked: {
      title: 'هذا الملف محميّ بكلمة مرور',
      text: 'نزّله وافتحه في تطبيق PDF بكلمة المرور التي لدى مدرّسك.',
    },
  },
};
