import type { bot as english } from '../en/bot';
import { questions } from './plural';

/** A name in another script would otherwise turn the words around it. */
const name = (text: string) => `\u2068${text}\u2069`;

export const bot: typeof english = {
  locale: 'ar-EG-u-nu-latn',
  codes: {
    link: (code, minutes) =>
      `رمزك في Rounds هو:\n${code}\n\nأدخله في خانة كلمة مرور تيليجرام ثم اضغط «تحقّق». ` +
      `يصلح لمرة واحدة خلال ${minutes} دقيقة. لا تشاركه مع أحد.`,
    reset: (code, minutes) =>
      `رمز تعيين كلمة مرور جديدة في Rounds هو:\n${code}\n\nأدخله في صفحة «نسيت كلمة المرور» خلال ${minutes} دقيقة. ` +
      'يصلح لمرة واحدة، ولحساب مربوط بهذه المحادثة فقط. من يحصل عليه يستطيع أخذ حسابك، فلا تعطه لأحد.',
  },
  hint: 'أرسل \u200e/start لتحصل على رمز لربط حسابك.',
  due: (work, soon) => `⏰ موعد تسليم ${name(work)} ${soon}`,
  closes: (work, soon) => `⏰ يُغلق ${name(work)} ${soon}`,
  announcement: (course, title) => `📣 إعلان في ${name(course)}: ${name(title)}`,
  study: (count) => `📚 للمذاكرة اليوم: ${questions(count)}.`,
  signInAgain: 'انتهت صلاحية دخولك. سجّل الدخول إلى Rounds من جديد لتستمر التذكيرات.',
};
