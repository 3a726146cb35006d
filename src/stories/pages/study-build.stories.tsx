import { planPaths } from '../../domain/study/plan-paths';
import { studyWords } from '../../messages/study';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage } from '../stage/replies';
import { see, seeFailure } from '../stage/steps';
import { studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Study/Build a session', tags: ['!autodocs'] };

const story = storiesAt(planPaths.build({ sections: ['limbs'] }, 'mock'), {
  replies: studyReplies,
});

export const Loaded = story({}, () => see(studyWords.build.matching(184)));

export const Empty = story({ replies: { getStudyOutline: () => [] } }, () =>
  see(studyWords.practice.empty),
);

export const Failed = story({ replies: { getStudyOutline: outage } }, seeFailure);
