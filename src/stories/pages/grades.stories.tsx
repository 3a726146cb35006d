import { paths } from '../../domain/paths';
import { gradeWords } from '../../messages/grades';
import { inArabic } from '../frames';
import { sampleGradebook, sampleTotals } from '../reading';
import { pageMeta, storiesAt } from '../stage/page-story';
import { outage } from '../stage/replies';
import { see, seeFailure } from '../stage/steps';

export default { ...pageMeta, title: 'Pages/Grades', tags: ['!autodocs'] };

const totals = storiesAt(paths.grades);
const gradebook = storiesAt(paths.gradebook(sampleGradebook.course), {
  replies: { getGradebook: () => sampleGradebook },
});
const hidden = { ...sampleGradebook, isShown: false, rows: [], total: null };

export const Totals = totals({ replies: { listCourseTotals: () => sampleTotals } }, () =>
  see('B+'),
);

export const NoTotals = totals({ replies: { listCourseTotals: () => [] } }, () =>
  see(gradeWords().none),
);

export const Gradebook = gradebook({}, () => see(gradeWords().total));

export const Arabic = { ...gradebook({}, () => see(gradeWords().total)), ...inArabic };

export const NotShown = gradebook({ replies: { getGradebook: () => hidden } }, () =>
  see(gradeWords().notShown),
);

export const Failed = gradebook({ replies: { getGradebook: outage } }, seeFailure);
