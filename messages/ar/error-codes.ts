import type { ErrorCode } from '#contract/error-codes';

const START = '\u2066/start\u2069';

/** The server's errors, by code. */
export const byCode: Record<ErrorCode, string> = {
  invalid_request: 'لم يُفهم الطلب.',
  not_found: 'هذا غير موجود، أو غير ظاهر لك.',
  request_too_large: 'الطلب أكبر من المسموح.',
  too_many_requests: 'محاولات كثيرة. انتظر بضع دقائق ثم حاول مرة أخرى.',
  internal_error: 'حدث خطأ في الخادم.',
  not_ready: 'تعذّر على الخادم الوصول إلى قاعدة بياناته.',
  maintenance: 'الموقع متوقف مؤقتًا.',

  invalid_credentials: 'اسم المستخدم أو كلمة المرور غير صحيحة.',
  session_ended: 'انتهت جلستك. سجّل الدخول مرة أخرى.',
  profile_missing: 'ليس لديك ملف شخصي بعد. أنشئه للمتابعة.',
  admins_only: 'هذه الصفحة لمسؤولي النظام فقط.',

  not_enrolled: 'لست مسجَّلًا في هذا المقرر.',
  course_unavailable: 'هذا المقرر غير متاح حاليًا.',
  activity_unavailable: 'هذا النشاط غير متاح لك.',
  enrolment_closed: 'لا يمكنك تسجيل نفسك في هذا المقرر. اطلب من أستاذك أن يضيفك.',
  enrolment_key_needed: 'يتطلب هذا المقرر مفتاح تسجيل، وهو عند أستاذك.',
  enrolment_key_wrong: 'مفتاح التسجيل غير صحيح.',

  attempt_refused: 'هذه المحاولة غير موجودة، أو ليست لك.',
  attempt_closed: 'انتهت هذه المحاولة بالفعل.',
  attempt_overdue: 'انتهى الوقت، فلا يمكن تغيير الإجابات. سلّم المحاولة الآن.',
  attempt_busy: 'ما زالت المحاولة تحفظ تغييرًا آخر. حاول بعد لحظة.',
  start_refused: 'لا يمكنك بدء محاولة في هذا الاختبار الآن.',
  carry_over_failed: 'بدأت محاولتك الجديدة، لكن تعذّر ملء إجاباتك الصحيحة فيها.',
  quiz_password_needed: 'يتطلب هذا الاختبار كلمة مرور، وهي عند أستاذك.',
  quiz_password_wrong: 'كلمة مرور الاختبار غير صحيحة.',
  quiz_rule_unsupported: 'في هذا الاختبار قاعدة لا تطبّقها إلا صفحات Moodle نفسها.',
  invalid_answer: 'هذه الإجابة لا تناسب السؤال.',
  stale_answer: 'لهذا السؤال إجابة مختلفة من علامة تبويب أخرى أو جهاز آخر.',

  platform_unreachable: 'تعذّر الوصول إلى Moodle. حاول بعد بضع دقائق.',
  platform_timeout: 'تأخر Moodle في الرد. حاول بعد بضع دقائق.',
  platform_error: 'ردّ Moodle بخطأ. حاول بعد بضع دقائق.',
  platform_service_off: 'خدمة الهاتف في Moodle متوقفة أو مقيّدة. أبلغ مسؤوله.',
  password_change_required: 'يطلب منك Moodle تغيير كلمة المرور. غيّرها هناك أولًا.',
  policy_not_accepted:
    'ينتظر Moodle منك خطوة: قبول سياسة الموقع، أو إكمال ملفك، أو تأكيد حسابك. أتمّها هناك أولًا.',

  telegram_off: 'ليس لهذا الموقع بوت على تيليجرام.',
  telegram_code_invalid: `الرمز خاطئ أو مستخدم أو منتهي الصلاحية. أرسل ${START} إلى البوت لتحصل على غيره.`,
  telegram_not_linked: 'عليك ربط حسابك على تيليجرام أولًا.',
  telegram_blocked: `لا يستطيع البوت مراسلتك. ألغِ حظره في تيليجرام وأرسل ${START}، ثم أعد المحاولة.`,
  telegram_rate_limited: 'يحدّ تيليجرام من الرسائل الآن. حاول بعد دقيقة.',
  telegram_file_too_large: 'أقصى حجم يقبله تيليجرام 50 ميجابايت. نزّل هذا الملف بدلًا من ذلك.',
  telegram_unreachable: 'تعذّر الوصول إلى تيليجرام. حاول لاحقًا، أو نزّل الملف.',

  explainer_off: 'لا توجد خدمة ذكاء اصطناعي على هذا الموقع.',
  explainer_failed: 'لم تُعطِ خدمة الذكاء الاصطناعي شرحًا كاملًا. حاول لاحقًا.',
  explanation_not_allowed: 'لا يُعرض الشرح إلا بعد أن تظهر لك الإجابة.',
  explanation_limit: 'استنفدت شروح اليوم. حاول غدًا.',

  question_hidden:
    'لا يظهر هذا السؤال إلا ما دام اختباره يسمح لك بمراجعته، وليست لك فيه محاولة مفتوحة.',
  nothing_to_export: 'ليس بين هذه الأسئلة ما تبقى إجابته متاحة لك دائمًا.',
  username_mismatch: 'هذا ليس اسم المستخدم الخاص بك.',
};

/** By `params.reason`, where one code has causes that call for different steps. */
export const byReason: Partial<Record<string, string>> = {
  openAttempt: 'هذا السؤال ضمن محاولة مفتوحة لك. أنهِ تلك المحاولة أولًا.',
  keyRefused: 'ترفض خدمة الذكاء الاصطناعي مفتاح هذا الموقع. أبلغ مسؤول الموقع.',
  forbidden: 'لا تسمح خدمة الذكاء الاصطناعي لهذا الموقع باستخدامها. أبلغ مسؤول الموقع.',
  noCredit: 'نفد رصيد هذا الموقع لدى خدمة الذكاء الاصطناعي. أبلغ مسؤول الموقع.',
  badSettings: 'لا تقبل خدمة الذكاء الاصطناعي إعدادات هذا الموقع. أبلغ مسؤول الموقع.',
  questionTooLong: 'هذا السؤال أطول مما تقبله خدمة الذكاء الاصطناعي.',
  declined: 'امتنعت خدمة الذكاء الاصطناعي عن شرح هذا السؤال.',
  deactivated: 'حُذف حسابك على تيليجرام. اربط حسابًا آخر.',
  noChat: `ليست للبوت محادثة معك. أرسل إليه ${START} في تيليجرام، ثم أعد المحاولة.`,
  botRefused: 'يرفض تيليجرام بوت هذا الموقع. أبلغ مسؤول الموقع، ونزّل الملف في هذه الأثناء.',
  fileRefused: 'رفض تيليجرام هذا الملف. نزّله بدلًا من ذلك.',
};
