import type { Question } from '#contract/questions';
import { provideReactions } from '../../effects/study/practice';
import { usePageMachine } from '../../hooks/use-page-actor';
import { InteractionBar } from '../../components/question/interaction-bar';
import { shownTallies } from '../../machines/reactions.machine';
import { useStudy } from './use-study';

export { Note } from './note';

export function Reactions({ question }: { question: Question }) {
  const [snapshot, send] = usePageMachine(provideReactions(useStudy()), {
    questionId: question._id,
    profile: question.interactionProfile,
  });
  return (
    <InteractionBar
      tallies={shownTallies(snapshot.context)}
      onReact={(reaction) => send({ type: 'reaction.clicked', reaction })}
    />
  );
}
