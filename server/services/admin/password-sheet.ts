import type { Language } from '#contract/explanations';
import type { ListedStudent } from '#contract/people';
import ar from '#messages/ar/admin/people';
import en from '#messages/en/admin/people';
import type { PlatformFile } from '../../platforms/platform';
import { sheetOf, writeWorkbook } from '../workbook';

/** A workbook, since from a CSV a spreadsheet would drop a username's first zeros. */
export function writePasswordSheet(
  students: ListedStudent[],
  language: Language,
): Promise<PlatformFile> {
  const { columns, passwords } = { en, ar }[language].classList;
  const sheet = sheetOf(passwords, students, [
    { heading: columns.username, width: 28, value: ({ username }) => username },
    { heading: columns.password, width: 20, value: ({ password }) => password },
    { heading: columns.name, width: 40, value: ({ name }) => name },
  ]);
  return writeWorkbook('passwords', [sheet], language === 'ar');
}
