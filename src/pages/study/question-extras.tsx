import type { Question } from '#contract/questions';
import { provideReactions } from '../../effects/study/practice';
import { usePageMachine } from '../../hooks/use-page-actor';
import { InteractionBar } from '../../components/question/interaction-bar';
import { shownTallies } from '../../machines/reactions.machine';
import { ReportFollowUp } from '../shared/report-follow-up';
import { useStudy } from './use-study';

export { Note } from './note';

export function Reactions({ question }: { question: Question }) {
  const [snapshot, send] = usePageMachine(provideReactions(useStudy()), {
    questionId: question._id,
    profile: question.interactionProfile,
  });
  const tallies = shownTallies(snapshot.context);
  return (
    <>
      <InteractionBar
        tallies={tallies}
        onReact={(reaction) => send({ type: 'reaction.clicked', reaction })}
      />
      {tallies.reported.byMe && (
        <ReportFollowUp questionId={question._id} hadReason={tallies.reported.hasReason} />
      )}
    </>
  );
}
