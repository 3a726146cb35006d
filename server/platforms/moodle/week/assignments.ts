import type { Assignment } from '#contract/reading';
import type { ShownGrade } from '#contract/standing';
import { AppError } from '../../../errors';
import type { Account } from '../../platform';
import type { MoodleContents } from '../catalogue/contents';
import { moodleId } from '../site/client';
import { cleanHtml } from '../site/html';
import { attachmentsOf } from './attachments';
import { wordsIn } from './grades';
import { nullIfRefused, toTime, type Reads } from './reads';
import type { Plugins } from './replies';
import { assignmentState } from './work';

/** The areas of files handed in, files handed back and a marked-up PDF. Others hold inline pictures. */
const LISTED_AREAS = ['submission_files', 'feedback_files', 'download'];

/** Moodle writes points as "17.00 / 20.00". */
function gradeOf(html: string | null | undefined): ShownGrade | null {
  const text = wordsIn(html);
  if (text === null) return null;
  const [, points, outOf] = /^(-?[\d.]+) \/ ([\d.]+)$/.exec(text) ?? [];
  return points ? { text: points, outOf: Number(outOf) } : { text, outOf: null };
}

export function createAssignments(url: string, reads: Reads, contents: MoodleContents) {
  function writingIn(plugins: Plugins) {
    const areas = plugins
      .flatMap(({ fileareas }) => fileareas)
      .filter(({ area }) => LISTED_AREAS.includes(area));
    const texts = plugins
      .flatMap(({ editorfields }) => editorfields)
      .map(({ text }) => cleanHtml(text, url));
    return {
      displayText: texts.join(''),
      attachments: attachmentsOf(
        areas.flatMap(({ files }) => files),
        url,
      ),
    };
  }

  return async function getAssignment(account: Account, id: string): Promise<Assignment> {
    const { module, heading } = await contents.openModule(account, id, 'assign');
    // The student may be back from handing it in on Moodle's page.
    reads.forget(account);
    const [all, status] = await Promise.all([
      reads.assignments(account, moodleId(heading.course)),
      reads.submissionStatus(account, module.instance).catch(nullIfRefused),
    ]);
    const assignment = all.find(({ cmid }) => cmid === module.id);
    if (!assignment) throw new AppError('activity_unavailable');

    const state = assignmentState(assignment, status);
    const { lastattempt: last, feedback } = status ?? {};
    const work = last?.teamsubmission ?? last?.submission;
    const savedAt = (work?.timemodified ?? 0) * 1000;
    const isDraft = work?.status === 'draft';
    // Moodle's pages show these only once the clock runs, but its web service sends them before.
    const isSealed = Boolean(last?.timelimit || assignment.timelimit) && !work?.timestarted;
    const instructions = isSealed ? '' : cleanHtml(assignment.activity, url);
    const papers = isSealed && assignment.submissionattachments ? [] : assignment.introattachments;

    return {
      ...heading,
      displayIntro: cleanHtml(assignment.intro, url) + instructions,
      attachments: attachmentsOf(papers, url),
      ...state,
      submission:
        work && (isDraft || work.status === 'submitted')
          ? {
              ...writingIn(work.plugins),
              isDraft,
              savedAt,
              isLate: savedAt > (state.dueAt ?? Infinity),
            }
          : null,
      grade: gradeOf(feedback?.gradefordisplay),
      feedback: feedback
        ? { ...writingIn(feedback.plugins), gradedAt: toTime(feedback.gradeddate) }
        : null,
      // Not the form itself, whose opening starts the clock of a timed assignment.
      handInLink: last?.canedit || last?.cansubmit ? heading.link : null,
    };
  };
}
