import { expect, screen, waitFor } from 'storybook/test';
import { studyPaths } from '../../domain/study/filter';
import { messages } from '../../messages';
import { annotationWords } from '../../messages/annotations';
import { studyWords } from '../../messages/study';
import { reviewed } from '../questions';
import { refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage, pending } from '../stage/replies';
import { choose, fill, press, see, seeLoading } from '../stage/steps';
import { studied, nothingYet, studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Study/Practice', tags: ['!autodocs'] };

const story = storiesAt(studyPaths.practice({}), { replies: studyReplies });

async function check() {
  await choose('Purkinje fibres');
  await press(studyWords.practice.check);
}

export const Answering = story({}, () => see(studyWords.practice.reveal));

export const Checked = story({}, async () => {
  await check();
  await see(annotationWords().note);
});

export const JudgingOwnAnswer = story(
  {
    replies: {
      getStudyQuestion: () => ({ ...studied, question: reviewed('shortanswer', 'unanswered') }),
    },
  },
  async () => {
    await fill(messages.question.answer, 'The insulin hormone');
    await press(studyWords.practice.check);
    await see(studyWords.practice.judge);
  },
);

/** The question loads, and the server has this to say when asked again before the key. */
function thenReplying(reply: () => Response) {
  let asked = 0;
  return { replies: { getStudyQuestion: () => (asked++ % 2 === 0 ? studied : reply()) } };
}

export const Checking = story(thenReplying(pending), async () => {
  await check();
  await see(studyWords.practice.checking);
});

export const CheckFailed = story(thenReplying(outage), async () => {
  await check();
  await see(messages.tryAgain);
});

export const HiddenMeanwhile = story(
  thenReplying(() => refusal('question_hidden', 'Its quiz has an open attempt.')),
  async () => {
    await check();
    await see(studyWords.practice.withheld);
  },
);

export const Finished = story({}, async () => {
  await check();
  // For a moment it takes no taps.
  const finish = await screen.findByRole('button', { name: studyWords.practice.finish });
  await waitFor(() => expect(finish).not.toHaveStyle({ pointerEvents: 'none' }));
  await press(studyWords.practice.finish);
  await see(studyWords.practice.done);
});

export const Loading = story({ replies: { drawScope: pending } }, seeLoading);

export const Empty = story({ replies: nothingYet }, () => see(studyWords.practice.empty));

export const NothingDue = story({ path: studyPaths.due, replies: nothingYet }, () =>
  see(studyWords.due.none),
);

export const QuestionFailed = story({ replies: { getStudyQuestion: outage } }, () =>
  see(studyWords.practice.skip),
);

export const DrawFailed = story({ replies: { drawScope: outage } }, () => see(messages.tryAgain));
