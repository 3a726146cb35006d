import type * as english from '../en/sign-on';

export const signOn: typeof english.signOn = {
  start: 'سجّل الدخول من صفحة كليتك',
  or: 'أو',
  noPassword:
    'إذا كنت تفتح Moodle بحساب Microsoft أو Google أو حساب الجامعة، فكلمة مروره لا تعمل هنا. استخدم الزر التالي.',
  openStep: 'سجّل الدخول إلى Moodle كما تفعل دائمًا. سيُفتح في تبويب جديد.',
  open: 'افتح صفحة كليتك',
  copyStep:
    'سيعرض Moodle رسالة تأكيد. إذا عرض فتح تطبيق فاختر الإلغاء. اضغط مطوّلًا على رابط فتح التطبيق في تلك الصفحة، أو انقر عليه بالزر الأيمن، واختر نسخ عنوان الرابط. نصه بالإنجليزية:',
  moodlesLink: 'Click here if the app does not open automatically.',
  pasteStep: 'ارجع إلى هذا التبويب، والصقه في الخانة التالية.',
  link: 'الرابط المنسوخ',
  secret: 'هذا الرابط يفتح حسابك على Moodle. لا ترسله إلى أحد أبدًا.',
  notALink: 'ليس هذا هو الرابط. انسخ الرابط المذكور في الخطوة 2، لا نصّه ولا عنوان الصفحة.',
  allowReturn: 'دع Moodle يعيدني إلى هنا',
  returnHint: 'وافق حين يسألك المتصفح، ولن تحتاج إلى الخطوتين 2 و3.',
  back: 'رجوع',
};
