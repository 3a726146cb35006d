import { planPaths } from '../../domain/study/plan-paths';
import { studyWords } from '../../messages/study';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage } from '../stage/replies';
import { see, seeFailure } from '../stage/steps';
import { studyReplies } from '../stage/study-replies';
import { plan } from '../study-plans';

export default { ...pageMeta, title: 'Pages/Study/Plans', tags: ['!autodocs'] };

const story = storiesAt(planPaths.plans, { replies: { ...studyReplies, listPlans: () => [plan] } });

export const Loaded = story({}, () => see(studyWords.plans.unattempted(1)));

export const Empty = story({ replies: { listPlans: () => [] } }, () => see(studyWords.plans.empty));

export const Failed = story({ replies: { listPlans: outage } }, seeFailure);

export const Editing = story(
  {
    path: planPaths.editPlan(plan._id),
    replies: { getAgenda: () => ({ from: 0, to: 0, items: [] }) },
  },
  () => see(studyWords.plans.pace(96, 12, 8)),
);
