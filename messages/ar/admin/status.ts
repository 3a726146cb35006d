import type en from '../../en/admin/status';

export default {
  about: 'هل يعمل كل جزء من هذا الموقع؟ تفاصيل الأعطال بالإنجليزية.',
  checkAgain: 'افحص من جديد',
  levels: {
    ok: 'يعمل',
    warning: 'يحتاج إلى مراجعة',
    problem: 'لا يعمل',
    off: 'غير مفعّل',
    untried: 'لم يُجرَّب',
    checking: 'جارٍ الفحص…',
    unknown: 'لم يُفحص',
  },
  findings: { ok: 'سليم', warning: 'تنبيه', problem: 'مشكلة' },
  moodle: { title: 'Moodle', about: 'يُفحص بحسابك أنت، ولا يتغير فيه شيء.' },
  content: {
    title: 'مجلد المحتوى',
    summary: (courses, questions) => `المقررات المعروضة: ${courses}، والأسئلة: ${questions}.`,
    problems: (count) => `مشكلات تحجب ما فيها عن الطلاب: ${count}`,
    notes: (count) => `ملاحظات: ${count}`,
    readOnly: 'الكتابة في المجلد غير مسموح بها، فلا يمكن تغيير المحتوى من هنا.',
    heldBack: 'في المجلد تغيير لم يُعرض بعد',
  },
  telegram: {
    title: 'تيليجرام',
    off: 'لا يوجد بوت. لإرسال الملفات والتذكيرات اضبط TELEGRAM_BOT_TOKEN ثم أعد التشغيل.',
    sample: 'يقوم صندوق الوارد التجريبي مقام تيليجرام. اضبط TELEGRAM_BOT_TOKEN لبوت حقيقي.',
    working: 'يستجيب تيليجرام للبوت.',
    failing: 'لا يستطيع الطلاب ربط تيليجرام، ولا تصلهم الملفات والتذكيرات.',
    open: 'افتح البوت',
  },
  explainer: {
    title: 'شروح الذكاء الاصطناعي',
    off: 'لا توجد خدمة ذكاء اصطناعي. لتقديم الشروح اضبط AI_MODEL و AI_API_KEY ثم أعد التشغيل.',
    untried: 'الخدمة مضبوطة. ترسل التجربة إليها سؤالًا قصيرًا واحدًا، وقد تُحاسَب عليه.',
    working: 'أجابت الخدمة عن سؤال التجربة.',
    failing: 'لم تُجب الخدمة عن سؤال التجربة.',
    remedies: {
      keyRefused: 'ترفض الخدمة المفتاح. راجع AI_API_KEY ثم أعد التشغيل.',
      forbidden: 'لا تسمح الخدمة بهذا الطلب. تأكد أن للمفتاح حق استخدام AI_MODEL.',
      noCredit: 'نفد رصيد الحساب. أضف رصيدًا لدى الخدمة.',
      badSettings: 'لا تقبل الخدمة الإعدادات. راجع AI_MODEL و AI_BASE_URL ثم أعد التشغيل.',
    },
    try: 'جرّبها',
  },
} satisfies typeof en;
