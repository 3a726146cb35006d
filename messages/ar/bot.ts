import type { bot as english } from '../en/bot';
import { counted } from './plural';

const QUESTIONS = { one: 'سؤال واحد', two: 'سؤالان', few: 'أسئلة', many: 'سؤالًا', other: 'سؤال' };
/** A name in another script would otherwise turn the words around it. */
const name = (text: string) => `\u2068${text}\u2069`;

export const bot: typeof english = {
  locale: 'ar-EG-u-nu-latn',
  code: (code, minutes) =>
    `رمزك في Rounds هو:\n${code}\n\nأدخله في خانة كلمة مرور تيليجرام ثم اضغط «تحقّق». ` +
    `يصلح لمرة واحدة خلال ${minutes} دقيقة. لا تشاركه مع أحد.`,
  hint: 'أرسل \u200e/start لتحصل على رمز لربط حسابك.',
  due: (work, soon) => `⏰ موعد تسليم ${name(work)} ${soon}`,
  closes: (work, soon) => `⏰ يُغلق ${name(work)} ${soon}`,
  announcement: (course, title) => `📣 إعلان في ${name(course)}: ${name(title)}`,
  study: (count) => `📚 للمذاكرة اليوم: ${counted(count, QUESTIONS)}.`,
  signInAgain: 'انتهت صلاحية دخولك. سجّل الدخول إلى Rounds من جديد لتستمر التذكيرات.',
};
