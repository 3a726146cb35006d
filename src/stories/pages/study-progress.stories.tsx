import { studyPaths } from '../../domain/study/filter';
import { studyWords } from '../../messages/study';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { see, seeFailure, seeLoading } from '../stage/steps';
import { nothingYet, studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Study/Progress', tags: ['!autodocs'] };

const story = storiesAt(studyPaths.progress, { replies: studyReplies });

export const Loaded = story({}, () => see(studyWords.progress.weakest));

export const Loading = story({ replies: { getStudyOverview: pending } }, seeLoading);

export const Empty = story({ replies: nothingYet }, () => see(studyWords.progress.empty));

export const Failed = story({ replies: { getStudyOverview: outage } }, seeFailure);
