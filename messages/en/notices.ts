import type { NoticeContent } from '#contract/notices';

const REPORT_OUTCOMES = {
  resolved: 'Your report was resolved',
  dismissed: 'Your report was looked at, and the question stays as it is',
  corrected: 'The answer that you reported was corrected',
};

const grade = (value: number) => Number(value.toFixed(2));

/** For the first screen and the bot alike, as plain text. */
export const notices = {
  title: 'For you',
  above: 'There is something new for you at the top of this page.',
  all: 'From the administrators',
  everyone: 'Everyone',
  read: 'Got it',
  readOne: (title: string) => `Got it: ${title}`,
  openReview: 'Open the review',
  showAll: 'Read more',
  showLess: 'Show less',
  more: (count: number) => `${count} more to read`,

  describe(content: NoticeContent): { title: string; text: string } {
    switch (content.type) {
      case 'announcement':
        return content;
      case 'reportClosed':
        return { title: REPORT_OUTCOMES[content.outcome], text: content.stem };
      case 'regraded': {
        const { from, to, outOf } = content;
        return {
          title: 'Your attempt was regraded',
          text:
            grade(from) === grade(to)
              ? `Your grade is still ${grade(to)} out of ${grade(outOf)}.`
              : `Your grade went from ${grade(from)} to ${grade(to)}, out of ${grade(outOf)}.`,
        };
      }
      case 'essayMarked':
        return { title: 'Your essay was marked', text: '' };
    }
  },
};
