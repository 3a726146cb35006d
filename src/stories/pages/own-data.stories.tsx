import { paths } from '../../domain/paths';
import { studyWords } from '../../messages/study';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending } from '../stage/replies';
import { press, see, seeBusy, seeDialog } from '../stage/steps';
import { studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Your data', tags: ['!autodocs'] };

const story = storiesAt(paths.ownData, { replies: studyReplies });

export const Loaded = story({}, () => see(studyWords.importing.done));

export const Exporting = story({ replies: { exportToAnki: pending } }, async () => {
  await press(studyWords.data.ankiAction);
  await seeBusy();
});

export const DeletingAccount = story({}, async () => {
  await press(studyWords.data.deleteAction);
  await seeDialog();
});
