import { MAX_STUDENT_NUMBER } from '#contract/constants';
import type * as english from '../en/accounts';

const START = '\u2066/start\u2069';

export const login: typeof english.login = {
  title: 'تسجيل الدخول',
  tagline: 'مقرراتك واختباراتك، أينما تذاكر.',
  withMoodle: 'استخدم حسابك على Moodle الخاص بكليتك.',
  username: 'اسم المستخدم',
  usernameExample: 'مثال: salma.hassan',
  password: 'كلمة المرور',
  passwordExample: 'مثال: ••••••••',
  remember: 'تذكّرني',
  forgot: 'نسيت كلمة المرور',
  submit: 'تسجيل الدخول',
  disclaimer: 'هذا الموقع مشروع تطوعي غير رسمي، ولا تديره أي جهة حكومية.',
  sample: 'كلية تجريبية. كلمة المرور لكل حساب من هذه الحسابات هي اسمه:',
  welcome: (name) => `أهلًا، ${name}.`,

  savedUsers: 'المستخدمون المحفوظون',
  signInAs: (name) => `الدخول باسم ${name}`,
  savedExpired: 'انتهت صلاحية دخولك المحفوظ. سجّل الدخول مرة أخرى للمتابعة.',
  deleteTitle: 'حذف المستخدم',
  deleteText: (name) => `هل تريد حذف ${name}؟`,
  deleteConfirm: 'نعم',
};

export const setup: typeof english.setup = {
  title: 'إعداد الحساب',
  required: 'الحقول التي عليها * مطلوبة.',
  whoSeesName: 'يرى مسؤولو هذا الموقع اسمك، ولا يراه الطلاب الآخرون أبدًا.',
  whoSeesRest: 'بقية الحقول اختيارية. لا تُعرض على أحد غيرك، لكنها تُحفظ لدى من يستضيف الموقع.',
  personal: 'البيانات الشخصية',
  name: { en: 'الاسم بالإنجليزية', ar: 'الاسم بالعربية' },
  arabicHint: 'يمكنك تركه فارغًا إن كنت لا تعرف كتابته.',
  nameParts: {
    en: ['First name', 'Second name', 'Third name', 'Fourth name'],
    ar: ['الاسم الأول', 'الاسم الثاني', 'الاسم الثالث', 'الاسم الرابع'],
  },
  gender: 'النوع',
  genders: { m: 'ذكر', f: 'أنثى' },
  religion: 'الديانة',
  religions: { mu: 'مسلم', ch: 'مسيحي', other: 'أخرى' },
  country: 'الدولة',
  choose: 'اختر',
  search: 'اكتب للبحث',
  student: 'بيانات الطالب',
  studentFields: { batch: 'الدفعة', section: 'السكشن', grade: 'الفرقة', year: 'سنة الالتحاق' },
  finish: 'إنهاء',
  leave: 'استخدام حساب آخر',
  faults: {
    emptyName: 'لا يمكنك ترك اسمك فارغًا',
    partialName: 'لا يمكنك ترك أي خانة فارغة.',
    badNumber: `أدخل عددًا صحيحًا من 0 إلى ${MAX_STUDENT_NUMBER}.`,
    noTelegram: 'عليك ربط حسابك على تيليجرام أولًا.',
  },
};

export const telegram: typeof english.telegram = {
  title: 'تيليجرام',
  instructions: `أرسل ${START} إلى البوت، ثم أدخل كلمة المرور التي يعطيك إياها.`,
  openBot: 'افتح البوت',
  openInbox: 'افتح صندوق الوارد التجريبي',
  password: 'كلمة المرور',
  check: 'تحقّق',
  connecting: 'جارٍ الاتصال بتيليجرام...',
  welcome: (name) => `أهلًا ${name}`,
  change: 'تغيير',
  useImage: 'استخدام الصورة',
  cancelSend: (name) => `إلغاء إرسال ${name}`,
  sendCancelled: 'أُلغي الإرسال.',
  sendNotCancelled: 'تعذّر الإلغاء، وقد يصل الملف.',
  connectTitle: 'ربط تيليجرام',
};

export const inbox: typeof english.inbox = {
  title: 'صندوق الوارد التجريبي',
  description: 'بديل عن بوت تيليجرام في الوضع التجريبي فقط. لا يغادر شيء منه هذا الموقع.',
  empty: 'لا رسائل بعد',
  emptyHint: `أرسل ${START} لتحصل على كلمة مرور. تصل هنا أيضًا الملفات التي ترسلها إلى تيليجرام.`,
  start: `أرسل ${START}`,
  copy: 'نسخ',
  copied: 'تم النسخ',
  from: { bot: 'البوت', student: 'أنت' },
};
