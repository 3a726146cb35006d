import type { profile as english } from '../en/profile';

export const profile: typeof english = {
  language: 'اللغة',
  more: 'المزيد',
  grades: 'الدرجات',
  news: 'كل الإعلانات',
  inbox: 'صندوق الوارد التجريبي',
  data: 'بياناتك وحسابك',
};
