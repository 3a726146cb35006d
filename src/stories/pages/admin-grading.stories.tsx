import { gradingPaths } from '../../domain/admin/grading';
import { adminPaths } from '../../domain/admin/paths';
import { gradingWords as words } from '../../messages/admin/grading';
import { essayQueue, nerve, preview, quiz, report, results, summaries } from '../grading';
import { admin, config } from '../stage/campus';
import { dropped, refusal } from '../stage/contract-mock';
import { pageMeta, storiesAt } from '../stage/page-story';
import { pending, type Replies } from '../stage/replies';
import { press, see, seeFailure, seeLoading } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Administration/Grading', tags: ['!autodocs'] };

const usual: Replies = {
  getConfig: () => ({ ...config, platform: 'campus' }),
  openAnnouncements: () => undefined,
  readReports: () => ({ reports: [report], withheld: 0 }),
  listResults: () => summaries,
  getResults: () => results,
  getKey: () => ({ quiz, question: nerve }),
  previewRegrade: () => preview,
  regrade: () => ({ attempts: 14, students: 3 }),
  listEssays: () => essayQueue,
};
const story = (path: string, play: () => Promise<unknown>, replies: Replies = {}) =>
  storiesAt(path, { current: admin, replies: usual })({ replies }, play);

export const Reports = story(adminPaths.reports, () => see(words.reports.count(12)));

export const ReportsWithheld = story(adminPaths.reports, () => see(words.reports.withheld(2)), {
  readReports: () => ({ reports: [{ ...report, question: undefined }], withheld: 2 }),
});

export const ReportsEmpty = story(adminPaths.reports, () => see(words.reports.none.open), {
  readReports: () => ({ reports: [], withheld: 0 }),
});

export const Quizzes = story(adminPaths.results, () => see(quiz.name));

export const Results = story(gradingPaths.results(quiz._id), () => see(words.results.needsRegrade));

export const ResultsLoading = story(gradingPaths.results(quiz._id), seeLoading, {
  getResults: pending,
});

export const ResultsFailed = story(gradingPaths.results(quiz._id), seeFailure, {
  getResults: dropped,
});

export const Key = story(gradingPaths.key(quiz._id, nerve._id), () => see(words.keys.now));

export const RegradeStale = story(
  gradingPaths.regrade(quiz._id),
  () => press(words.regrade.apply(14)).then(() => see(words.regrade.stale)),
  { regrade: () => refusal('preview_stale') },
);

export const Regraded = story(gradingPaths.regrade(quiz._id), () =>
  press(words.regrade.apply(14)).then(() => see(words.regrade.done(14))),
);

export const Essays = story(gradingPaths.essays(quiz._id), () => see(words.essays.blanks(1)));
