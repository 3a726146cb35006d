import type { notices as english } from '../en/notices';

const REPORT_OUTCOMES = {
  resolved: 'عولج بلاغك',
  dismissed: 'روجع بلاغك، وبقي السؤال كما هو',
  corrected: 'صُحّحت الإجابة التي أبلغت عنها',
};

const grade = (value: number) => Number(value.toFixed(2));

export const notices: typeof english = {
  title: 'رسائل لك',
  above: 'لديك رسالة جديدة في أعلى هذه الصفحة.',
  all: 'من الإدارة',
  everyone: 'للجميع',
  read: 'قرأته',
  readOne: (title) => `قرأته: ${title}`,
  openReview: 'افتح المراجعة',
  showAll: 'اقرأ المزيد',
  showLess: 'اعرض أقل',
  more: (count) => `لم تقرأ بعد: ${count}`,

  describe(content) {
    switch (content.type) {
      case 'announcement':
        return content;
      case 'reportClosed':
        return { title: REPORT_OUTCOMES[content.outcome], text: content.stem };
      case 'regraded': {
        const { from, to, outOf } = content;
        return {
          title: 'أُعيد تصحيح محاولتك',
          text:
            grade(from) === grade(to)
              ? `ما زالت درجتك ${grade(to)} من ${grade(outOf)}.`
              : `كانت درجتك ${grade(from)} وأصبحت ${grade(to)} من ${grade(outOf)}.`,
        };
      }
      case 'essayMarked':
        return { title: 'صُحّح سؤالك المقالي', text: '' };
    }
  },
};
