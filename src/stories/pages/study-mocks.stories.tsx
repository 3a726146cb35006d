import { screen } from 'storybook/test';
import { paths } from '../../domain/paths';
import { studyWords } from '../../messages/study';
import { MINUTE } from '../attempts';
import { mockResult, pastMocks, runningMock } from '../mocks';
import { attemptWith, review } from '../stage/campus';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage } from '../stage/replies';
import { see, seeFailure } from '../stage/steps';
import { nothingYet, studyReplies } from '../stage/study-replies';

export default { ...pageMeta, title: 'Pages/Study/Mock exams', tags: ['!autodocs'] };

const list = storiesAt(paths.mocks, { replies: studyReplies });

export const Listed = list({ replies: { listMocks: () => [runningMock, ...pastMocks] } }, () =>
  see(studyWords.mocks.resume),
);

export const NoneYet = list({ replies: nothingYet }, () => see(studyWords.mocks.none));

export const Failed = list({ replies: { listMocks: outage } }, seeFailure);

const { _id } = runningMock;
const facts = { withheld: 0, quizzes: {}, isLasting: false, isUnchecked: false };
const own = { _id, quiz: _id, number: 4, mock: facts };
const data = review.data.map((entry) => ({ ...entry, slot: 2 * entry.slot }));
const mock = storiesAt(paths.mock(_id), {
  replies: {
    getMockResult: () => mockResult,
    listMocks: () => [],
    recordMockTimes: () => undefined,
  },
});

export const Running = mock(
  {
    replies: {
      getAttempt: () => ({ ...attemptWith(20 * MINUTE), ...own, mock: { ...facts, withheld: 2 } }),
    },
  },
  () => screen.findByRole('timer'),
);

export const Result = mock(
  { replies: { getAttempt: () => ({ ...review, ...own, data, grades: 5.5, maxGrade: 8 }) } },
  () => see(studyWords.mocks.longest),
);

const waiting = { data: [], grades: null, mock: { ...facts, isUnchecked: true } };

export const WaitingForMoodle = mock(
  { replies: { getAttempt: () => ({ ...review, ...own, ...waiting }) } },
  () => see(studyWords.mocks.unchecked),
);
