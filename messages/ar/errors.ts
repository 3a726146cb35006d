import type { Failure } from '../../src/domain/failure';
import type { errors as english } from '../en/errors';
import { byCode, byReason } from './error-codes';

const UNKNOWN = 'حدث خطأ غير معروف.';
const UNREACHABLE = 'تعذّر الوصول إلى الخادم، تحقّق من اتصالك بالإنترنت.';

/** A code from a newer server has no words here, and then the server's own are the best there are. */
function serverWords(failure: Failure): string | undefined {
  const known: Partial<Record<string, string>> = byCode;
  return (
    byReason[failure.textParam('reason') ?? ''] ?? known[failure.code ?? ''] ?? failure.userMessage
  );
}

function reason(failure: Failure): string {
  return serverWords(failure) ?? (failure.isUnreachable ? UNREACHABLE : UNKNOWN);
}

export const errors: typeof english = {
  reason,
  login: (failure) =>
    failure.status === 401 ? `${reason(failure)} تحقّق منهما وحاول مرة أخرى.` : reason(failure),
  sessionSync: (failure) => serverWords(failure) ?? 'تعذّرت مزامنة ملفك الشخصي بسبب خطأ غير معروف.',
  enrol: reason,
  download: (failure) => `تعذّر تنزيل الملف: ${reason(failure)}`,
  sendFile: (failure) => `تعذّر إرسال الملف إلى حسابك على تيليجرام: ${reason(failure)}`,
  openAttempt: (failure) => `تعذّر فتح المحاولة: ${reason(failure)}`,
  saveAnswer: 'تعذّر تحديث إجابتك على Moodle.',
  submit: (failure) => `تعذّر تسليم محاولتك: ${reason(failure)}`,
  reaction: (failure) => `تعذّر حفظ تفاعلك: ${reason(failure)}`,
  explanation: (failure) => `تعذّر الحصول على شرح من ChatGPT: ${reason(failure)}`,
};
