import { useQuery } from '@tanstack/react-query';
import type { Assignment } from '#contract/reading';
import { useNow } from '../../components/common/use-now';
import { useReportView } from '../../hooks/use-report-view';
import { useRuntime } from '../../hooks/use-runtime';
import { CheckField } from '../../components/common/check-field';
import { Page } from '../../components/common/page';
import { PageTitle } from '../../components/common/page-title';
import { SideLayout } from '../../components/common/side-layout';
import { AssignmentStatus } from '../../components/reading/assignment-status';
import { Sheet } from '../../components/reading/sheet';
import { readingWords } from '../../messages/reading';
import { formatMoment } from '../../messages/standing';
import { useStanding } from '../course/use-standing';
import { courseLink } from '../shared/course-link';
import { NotLoaded } from '../shared/not-loaded';
import { useIdParam } from '../shared/use-id-param';
import { Attachments } from './attachments';

export default function AssignmentPage() {
  const id = useIdParam();
  const now = useNow();
  const query = useQuery({
    ...useRuntime().api.assignmentQuery(id),
    // The student may be back from handing it in on Moodle.
    refetchOnWindowFocus: 'always',
  });
  const { data: assignment } = query;
  useReportView({ type: 'assignment', id }, assignment !== undefined);
  if (!assignment) return <NotLoaded query={query} />;

  const words = readingWords().assignment;
  const { displayIntro, attachments, opensAt, submission, feedback, link } = assignment;
  const noBrief = (opensAt ?? 0) > now ? words.briefLater : words.noBrief;
  const status = (
    <AssignmentStatus assignment={assignment} now={now}>
      {link === null && <DoneBox assignment={assignment} />}
    </AssignmentStatus>
  );
  return (
    <Page>
      <PageTitle title={assignment.name} backLinks={[courseLink(assignment)]} />
      <SideLayout side={status}>
        {feedback && (feedback.displayText || feedback.attachments.length > 0) && (
          <Sheet
            title={words.feedback}
            note={
              feedback.gradedAt ? words.graded(formatMoment(feedback.gradedAt, now)) : undefined
            }
            html={feedback.displayText}
          >
            <Attachments files={feedback.attachments} />
          </Sheet>
        )}
        <Sheet
          title={words.brief}
          note={displayIntro || attachments.length > 0 ? undefined : noBrief}
          html={displayIntro}
        >
          <Attachments files={attachments} />
        </Sheet>
        {submission && (
          <Sheet
            title={words.submission}
            note={words.saved(formatMoment(submission.savedAt, now))}
            html={submission.displayText}
          >
            <Attachments files={submission.attachments} />
          </Sheet>
        )}
      </SideLayout>
    </Page>
  );
}

/** A content folder takes no work, so the student says when it is in. Its module has the same id. */
function DoneBox({ assignment: { _id, name, course } }: { assignment: Assignment }) {
  const { standings, onTick } = useStanding(course);
  const completion = standings.get(_id)?.completion;
  if (!completion?.canTick) return null;
  return (
    <CheckField
      label={readingWords().assignment.markDone}
      checked={completion.isDone}
      onChange={(isDone) => onTick({ module: _id, name, isDone })}
    />
  );
}
