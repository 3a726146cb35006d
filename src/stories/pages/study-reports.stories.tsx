import { paths } from '../../domain/paths';
import { loadStudyWords, studyWords } from '../../messages/study';
import { admin } from '../stage/campus';
import { dropped } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending } from '../stage/replies';
import { see, seeFailure, seeLoading } from '../stage/steps';
import { reports } from '../study';

export default {
  ...pageMeta,
  title: 'Pages/Study/Reports',
  loaders: [...pageMeta.loaders, () => loadStudyWords()],
  tags: ['!autodocs'],
};

const story = storiesAt(paths.reports, { current: admin });

export const Loaded = story({ replies: { listReports: () => reports } }, () =>
  see(studyWords.reports.count(12)),
);

export const Loading = story({ replies: { listReports: pending } }, seeLoading);

export const Empty = story({ replies: { listReports: () => [] } }, () =>
  see(studyWords.reports.none),
);

export const Failed = story({ replies: { listReports: dropped } }, seeFailure);
