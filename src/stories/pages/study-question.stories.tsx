import { studyPaths } from '../../domain/study/filter';
import { annotationWords } from '../../messages/annotations';
import { studyWords } from '../../messages/study';
import { missed } from '../stage/campus';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { fill, press, see, seeFailure, seeLoading } from '../stage/steps';
import { studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Study/Question', tags: ['!autodocs'] };

const story = storiesAt(studyPaths.question(missed._id), { replies: studyReplies });

export const Loaded = story({}, () => see(studyWords.question.openReview));

export const Loading = story({ replies: { getStudyQuestion: pending } }, seeLoading);

export const Failed = story({ replies: { getStudyQuestion: outage } }, seeFailure);

export const Hidden = story(
  {
    replies: {
      getStudyQuestion: () => refusal('question_hidden', 'Its quiz has an open attempt.'),
    },
  },
  () => see(studyWords.question.hidden),
);

export const NoteSaved = story({}, async () => {
  await fill(annotationWords().note, 'The fastest pacemaker leads.');
  await press(annotationWords().save);
  await see(annotationWords().states.saved);
});
