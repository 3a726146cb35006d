import type { GradeRow } from '#contract/grades';
import type { ShownGrade } from '#contract/standing';
import { htmlToText } from '../../../html/text';
import type { PlatformWeek } from '../../platform';
import type { MoodleContents } from '../catalogue/contents';
import { moodleId } from '../site/client';
import { cleanHtml } from '../site/html';
import { isRefusal } from '../site/refusals';
import { toTime, type Reads } from './reads';
import type { GradeItem } from './replies';
import { targetOf } from './work';

const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

/** A cell's words, without its icons. Null for the dash that stands for nothing. */
export function wordsIn(cell: string | null | undefined): string | null {
  const words = htmlToText((cell ?? '').replace(/<(i|img)\b[^>]*>(<\/i>)?/g, ''))
    .replace(/\s+/g, ' ')
    .trim();
  return words === '' || words === '-' ? null : words;
}

/** The reply also holds the raw number, which a course that shows letters does not mean to give. */
export function gradeIn({
  gradeformatted,
  gradeishidden,
  graderaw,
  grademax,
}: GradeItem): ShownGrade | null {
  const text = gradeishidden || typeof graderaw !== 'number' ? null : wordsIn(gradeformatted);
  if (text === null) return null;
  const isNumber = PLAIN_NUMBER.test(text) && Math.abs(Number(text) - Number(graderaw)) <= 0.5;
  return { text, outOf: isNumber ? (grademax ?? null) : null };
}

/** Null where the course keeps its gradebook from the student. */
export function nullIfHidden(error: unknown): null {
  if (isRefusal(error, 'nopermissiontoviewgrades', 'nopermissions')) return null;
  throw error;
}

export function createGrades(url: string, reads: Reads, contents: MoodleContents) {
  return {
    async listCourseTotals(account) {
      const [own, totals] = await Promise.all([
        reads.ownCourses(account),
        reads.courseTotals(account),
      ]);
      return own.flatMap(({ id, fullname }) => {
        const total = totals.find(({ courseid }) => courseid === id);
        if (!total) return [];
        const text = wordsIn(total.grade);
        return {
          course: String(id),
          courseName: htmlToText(fullname),
          grade: text === null ? null : { text, outOf: null },
        };
      });
    },

    async getGradebook(account, course) {
      const { name: courseName, enrolled } = await contents.openCourse(account, course);
      const hidden = { course, courseName, isShown: false, rows: [], total: null };
      if (!enrolled) return hidden;
      // Only the table names categories, and has feedback as Moodle's page formats it.
      const [items, table] = await Promise.all([
        reads.gradeItems(account, moodleId(course)).catch(nullIfHidden),
        reads.gradeTable(account, moodleId(course)).catch(nullIfHidden),
      ]);
      if (!items || !table) return hidden;

      const rowFor = (kind: 'row' | 'cat', id: number | null | undefined) =>
        table.find(({ itemname }) => itemname?.id === `${kind}_${id ?? ''}_${account.id}`);
      const top = table.find(({ itemname }) => itemname?.id?.startsWith('cat_'));

      function present(item: GradeItem): GradeRow {
        const { id, itemtype, itemmodule, iteminstance, cmid, rank, numusers } = item;
        const isSubtotal = itemtype === 'category';
        const category = rowFor('cat', isSubtotal ? iteminstance : item.categoryid);
        const feedback = rowFor('row', id)?.feedback?.content;
        const grade = gradeIn(item);
        return {
          _id: String(id),
          name: htmlToText(item.itemname ?? ''),
          category: category === top ? null : wordsIn(category?.itemname?.content),
          isSubtotal,
          grade,
          range: wordsIn(item.rangeformatted)?.replace(/^–$/, '') || null,
          percentage: wordsIn(item.percentageformatted),
          letter: wordsIn(item.lettergradeformatted),
          weight: wordsIn(item.weightformatted),
          rank: rank && numusers ? `${rank}/${numusers}` : null,
          average: wordsIn(item.averageformatted),
          displayFeedback: feedback === '&nbsp;' ? '' : cleanHtml(feedback, url),
          gradedAt: grade && toTime(item.gradedategraded),
          target: itemmodule && cmid ? targetOf(itemmodule, course, cmid, iteminstance) : null,
        };
      }

      const total = items.find(({ itemtype }) => itemtype === 'course');
      const rows = items.filter((item) => item !== total).map(present);
      return { course, courseName, isShown: true, rows, total: total ? present(total) : null };
    },
  } satisfies Partial<PlatformWeek>;
}
