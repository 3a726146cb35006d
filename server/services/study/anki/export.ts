import type { StudyFilter } from '#contract/study';
import { AppError } from '../../../errors';
import type { CoursePlatform, PlatformFile } from '../../../platforms/platform';
import { inTurns } from '../../../turns';
import { isQuizWithheld } from '../../disclosure/snapshots';
import type { Caller } from '../../sessions';
import type { Bank } from '../bank';
import { toNote } from './notes';
import { packageOf } from './package';

export function createAnkiExport(platform: CoursePlatform, bank: Bank) {
  return async function exportToAnki(caller: Caller, filter: StudyFilter): Promise<PlatformFile> {
    const questions = await bank.openLasting(caller, filter, true);
    if (questions.length === 0) throw new AppError('nothing_to_export');
    const owner = `${platform.kind}:${caller.account.username}`;
    const notes = [];
    for await (const batch of inTurns(questions))
      notes.push(...batch.map((one) => toNote(owner, one)));
    return packageOf(notes, (kind, ref) => {
      const open = kind === 'picture' ? 'openPicture' : 'openFile';
      return platform[open](caller.account, ref).catch((error: unknown) => {
        if (isQuizWithheld(error)) return null;
        throw error;
      });
    });
  };
}
