import { studyPaths } from '../../domain/study/filter';
import { studyWords } from '../../messages/study';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { see, seeFailure } from '../stage/steps';
import { nothingYet, overview, place, studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Study/Questions', tags: ['!autodocs'] };

const story = storiesAt(studyPaths.questions, { replies: studyReplies });

export const Loaded = story({}, async () => {
  await see(studyWords.importing.done);
  await see(studyWords.questions(3));
});

export const Importing = story({ replies: { ...nothingYet, importReviews: pending } }, () =>
  see(studyWords.importing.busy),
);

export const ImportFailed = story({ replies: { importReviews: outage } }, () =>
  see(studyWords.importing.failed('').trim()),
);

export const Empty = story({ replies: nothingYet }, () => see(studyWords.list.empty));

export const NoMatch = story(
  {
    path: studyPaths.filtered({ search: 'spleen' }),
    replies: { listStudyQuestions: nothingYet.listStudyQuestions },
  },
  () => see(studyWords.list.noMatch),
);

export const Failed = story({ replies: { listStudyQuestions: outage } }, seeFailure);

export const PausedByAnAttempt = story(
  { replies: { getStudyOverview: () => ({ ...overview, paused: [{ ...place, attempt: '1' }] }) } },
  () => see(studyWords.paused.open),
);
