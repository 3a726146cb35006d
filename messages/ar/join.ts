import type { join as english } from '../en/join';

export const join: typeof english = {
  title: 'انضم إلى دفعتك',
  courses: (names) => `ستُسجَّل في: \u2068${names}\u2069.`,
  about: 'اختر اسم مستخدم وكلمة مرور. إن كان لك حساب هنا فأدخل بياناته.',
  signedIn: 'أدخل كلمة مرورك لتنضم بهذا الحساب.',
  usernameHint: 'رقمك الجامعي، ما لم يُطلب منك غيره.',
  passwordHint: (length) => `${length} أحرف على الأقل.`,
  showPassword: 'أظهر كلمة المرور',
  wrongPassword: 'هذه ليست كلمة مرورك.',
  submit: 'انضم',
  joined: 'تم انضمامك.',
  signIn: 'سجّل الدخول بدلًا من ذلك',
};
