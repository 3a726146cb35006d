import type { reminders as english } from '../en/reminders';

export const reminders: typeof english = {
  title: 'تذكيرات تيليجرام',
  deadlines: 'المواعيد النهائية',
  deadlinesHint: 'قبل الموعد بيوم ثم بساعة، إن لم تُنجز المطلوب.',
  announcements: 'الإعلانات',
  announcementsHint:
    'خلال ساعة تقريبًا من نشر إعلان جديد. ومعها أخبار بلاغاتك وإعادة التصحيح وأسئلتك المقالية.',
  study: 'تذكير يومي بالمذاكرة',
  studyHint: 'في الأيام التي فيها أسئلة مستحقة.',
  studyAt: 'الساعة',
  quiet: 'ساعات الهدوء',
  quietHint: 'لا يُرسل فيها شيء. وإن وقع موعد في أثنائها ذكّرناك به قبل بدايتها.',
  quietFrom: 'من',
  quietUntil: 'حتى',
  saving: 'جارٍ الحفظ…',
  saved: 'تم الحفظ',
  blocked: 'توقفت التذكيرات لأن تيليجرام رفض آخرها. ألغِ حظر البوت ثم استأنفها.',
  resume: 'استئناف التذكيرات',
  notLoaded: 'تعذّر تحميل تذكيراتك.',
  notSaved: (cause) => `لم تتغير تذكيراتك: ${cause}`,
};
