import type { reportReason as en } from '../en/report-reason';

export const reportReason: typeof en = {
  label: 'ما الخطأ في هذا السؤال؟',
  hint: 'يقرؤه المسؤولون فقط، ومن دون اسمك.',
  send: 'أرسل',
  failed: (reason) => `تعذّر إرسال السبب: ${reason}`,
};
