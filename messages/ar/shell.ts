import type { shell as english } from '../en/shell';
import { answers } from './plural';

export const shell: typeof english = {
  product: 'Rounds',
  nameOf: ({ name }) => (name.ar?.every(Boolean) ? name.ar : name.en),
  pageTitle: (title) => `${title} · Rounds`,
  home: 'الرئيسية',
  loading: 'جارٍ التحميل...',
  ok: 'حسنًا',
  cancel: 'إلغاء',
  close: 'إغلاق',
  tryAgain: 'حاول مرة أخرى',
  goHome: 'إلى الرئيسية',
  breadcrumb: 'مسار الصفحة',
  notifications: 'الإشعارات',
  scrollToTop: 'إلى أعلى الصفحة',
  skipToContent: 'تخطَّ إلى المحتوى',
  newTab: '(يفتح في علامة تبويب جديدة)',
  pictureFailed: 'تعذّر تحميل الصورة. اضغط لإعادة المحاولة.',
  picture: 'صورة',
  enlarge: (description) => `تكبير: ${description}`,
  zoomIn: 'تكبير',
  zoomOut: 'تصغير',
  languageFailed: 'تعذّر تحميل اللغة الأخرى. تحقّق من اتصالك بالإنترنت.',
  translationNote: 'الترجمة العربية كتبها نموذج ذكاء اصطناعي.',
  noOptions: 'لا نتائج',
  showOptions: (label) => `عرض خيارات ${label}`,
  remove: (label) => `إزالة ${label}`,

  nav: {
    label: 'القائمة الرئيسية',
    agenda: 'المواعيد',
    study: 'المذاكرة',
    profile: 'الملف الشخصي',
    announcements: 'الإعلانات',
    toDark: 'التبديل إلى المظهر الداكن',
    toLight: 'التبديل إلى المظهر الفاتح',
    logOut: 'تسجيل الخروج',
    hide: 'إخفاء شريط التنقل',
    show: 'إظهار شريط التنقل',
  },
  logOut: {
    title: 'تسجيل الخروج',
    text: 'أنت على وشك تسجيل الخروج، هل تريد المتابعة؟',
    confirm: 'تسجيل الخروج',
    unsent: (count) =>
      `لديك ${answers(count)} ` +
      'بانتظار الإرسال. يبقى ما لم يُرسَل على هذا الجهاز، ويُرسَل حين تسجّل الدخول منه مرة أخرى.',
  },

  missingPage: 'هذه الصفحة غير موجودة...',
  offline: 'لا يوجد اتصال. الصفحات المحفوظة ما زالت تعمل.',
  loadFailed: 'تعذّر التحميل',
  crash: {
    title: 'حدث خطأ ما',
    text: 'تحقّق من اتصالك ثم أعد تحميل الصفحة. إجاباتك محفوظة.',
    reload: 'إعادة التحميل',
  },
  maintenance: {
    title: 'نواجه بعض المشكلات حاليًا',
    text: 'الموقع متوقف مؤقتًا.',
    recovers: 'ستعيدك هذه الصفحة تلقائيًا حين يعود الموقع.',
  },
  announcements: { title: 'الإعلانات', adminsOnly: 'هذه الصفحة لمسؤولي النظام فقط.' },
};
