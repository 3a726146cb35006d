import { answerHtml, knownType } from '#contract/answers';
import type { Answer, Question } from '#contract/questions';
import type { Side } from '../../domain/outbox';
import { withCertainty } from '../../messages/certainty';
import { answerAreas } from './answers';
import { ConflictPanel } from './conflict-panel';

interface AnswerConflictProps extends Record<Side, Answer> {
  question: Question;
  onKeep: (side: Side) => void;
}

/** Two answers to one question, each shown in the way that suits its type. */
export function AnswerConflict({ question, mine, theirs, onKeep }: AnswerConflictProps) {
  const { Preview } = answerAreas[knownType(question.type, mine)];
  // A place on a picture goes by its number, since the author's name for it may be its answer.
  const parts = question.parts.map((part) =>
    question.displayPicture ? { ...part, displayLabel: '' } : part,
  );
  const inWords = (answer: Answer) =>
    withCertainty(answerHtml({ ...question, parts }, answer), answer);
  return (
    <ConflictPanel
      answers={{ mine: inWords(mine), theirs: inWords(theirs) }}
      previews={
        Preview && {
          mine: <Preview question={question} answer={mine} other={theirs} />,
          theirs: <Preview question={question} answer={theirs} other={mine} />,
        }
      }
      onKeep={onKeep}
    />
  );
}
