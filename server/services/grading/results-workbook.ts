import type { QuestionResult } from '#contract/grading';
import ar from '#messages/ar/admin/results-sheet';
import en from '#messages/en/admin/results-sheet';
import { htmlToText } from '../../html/text';
import type { PlatformResults } from '../../platforms/platform';
import { sheetOf, writeWorkbook, type Column } from '../workbook';

const catalogues = { en, ar };
export type SheetLanguage = keyof typeof catalogues;

type Student = PlatformResults['students'][number] & { name: string; arabicName: string };
type Results = Omit<PlatformResults, 'students'> & { students: Student[] };

const [PERCENT, GRADE] = ['0%', '0.00'];

export function writeResults({ quiz, students, questions }: Results, language: SheetLanguage) {
  const words = catalogues[language];
  const byUsername = new Intl.Collator('en', { numeric: true });
  const labelOf = ({ question }: QuestionResult) =>
    question.number === null ? words.removed : words.numbered(question.number);
  const percentOf = (grade: number | null) =>
    grade === null || quiz.maxGrade === 0 ? null : grade / quiz.maxGrade;

  const grades = sheetOf(
    words.grades,
    students.toSorted((a, b) => byUsername.compare(a.username, b.username)),
    [
      { heading: words.username, width: 18, value: (row) => row.username },
      { heading: words.name, width: 32, value: (row) => row.name },
      { heading: words.arabicName, width: 28, value: (row) => row.arabicName },
      { heading: words.grade(quiz.maxGrade), format: GRADE, value: (row) => row.grade },
      { heading: words.percentage, format: PERCENT, value: (row) => percentOf(row.grade) },
      { heading: words.firstGrade, format: GRADE, value: (row) => row.firstGrade },
      { heading: words.attempts, value: (row) => row.attempts },
      { heading: words.essaysWaiting, value: (row) => row.essaysWaiting },
      {
        heading: words.finished,
        format: 'yyyy-mm-dd hh:mm',
        value: (row) => new Date(row.finishedAt),
      },
      ...questions.map((one): Column<Student> => ({
        heading: labelOf(one),
        value: (row) => row.marks.get(one.question._id),
      })),
    ],
  );

  const items = sheetOf(words.questions, questions, [
    { heading: words.question, value: labelOf },
    { heading: words.text, width: 70, value: (row) => htmlToText(row.question.displayText) },
    { heading: words.key, width: 30, value: (row) => keyInWords(row.question.displayKey) },
    { heading: words.students, value: (row) => row.students },
    { heading: words.facility, format: PERCENT, value: (row) => row.facility },
    { heading: words.discrimination, format: GRADE, value: (row) => row.discrimination },
    { heading: words.blank, format: PERCENT, value: (row) => row.blank },
  ]);

  const picks = questions.flatMap((of) => of.answers.map((answer) => ({ of, ...answer })));
  const answers = sheetOf(words.answers, picks, [
    { heading: words.question, value: (row) => labelOf(row.of) },
    { heading: words.answer, width: 50, value: (row) => htmlToText(row.displayLabel) },
    { heading: words.isRight, value: (row) => (row.isRight ? words.yes : words.no) },
    { heading: words.share, format: PERCENT, value: (row) => row.share },
  ]);

  return writeWorkbook(words.fileName(quiz.name), [grades, items, answers], language === 'ar');
}

function keyInWords(html: string): string {
  return htmlToText(html.replaceAll('</li><li>', '; </li><li>'));
}
