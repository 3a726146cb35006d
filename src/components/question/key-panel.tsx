import { Sparkles } from 'lucide-react';
import { isKeyShown, textToHtml } from '#contract/answers';
import type { ReactNode } from 'react';
import type { GradedQuestion } from '#contract/questions';
import { messages } from '../../messages';
import { button } from '../../theme/recipes/controls';
import { classesOf } from '../../theme/system';
import { RichText } from '../rich-text/rich-text';
import { ClassSharesChart } from './class-shares';

const classes = classesOf({
  root: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '3',
    animation: 'rise {durations.panel}',
  },
  row: {
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '3',
    padding: '4',
    borderRadius: 'md',
    bg: 'bg.muted',
  },
  key: { flex: '1 1 13rem', minWidth: 0 },
  answer: { fontWeight: 'medium' },
  label: { fontSize: 'sm', color: 'fg.muted' },
  feedback: {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '1',
    paddingInlineStart: '3.5',
    borderInlineStartWidth: '3px',
  },
  ask: { ...button.base, ...button.variants?.variant.outline, ...button.variants?.size.sm },
});

interface KeyPanelProps {
  question: GradedQuestion;
  /** An explanation is being written, or is there. */
  asked?: boolean;
  onAsk: () => void;
  explanation?: ReactNode;
}

/** What a review shows under a question: the key, the author's feedback and an AI's explanation. */
export function KeyPanel({ question, asked = false, onAsk, explanation }: KeyPanelProps) {
  const words = messages.question;
  const { displayKeySentence, displayFeedback, displayGeneralFeedback } = question;
  const isKnown = isKeyShown(question);
  const key = keyHtml(question);

  return (
    <div className={classes.root}>
      <div className={classes.row}>
        <div className={classes.key}>
          {displayKeySentence && !key ? (
            <RichText html={displayKeySentence} />
          ) : (
            <>
              <p className={classes.label}>{words.correctAnswer}</p>
              <RichText html={key || words.unknown} className={classes.answer} />
            </>
          )}
        </div>
        {isKnown ? (
          <button
            type="button"
            className={classes.ask}
            aria-disabled={asked}
            onClick={asked ? undefined : onAsk}
          >
            <Sparkles aria-hidden />
            {words.ask}
          </button>
        ) : (
          <p className={classes.label}>{words.notAvailable}</p>
        )}
      </div>
      {(displayFeedback || displayGeneralFeedback) && (
        <div className={classes.feedback}>
          <p className={classes.label}>{words.feedback}</p>
          {displayFeedback && <RichText html={displayFeedback} />}
          {displayGeneralFeedback && <RichText html={displayGeneralFeedback} />}
        </div>
      )}
      {isKnown && question.classShares && (
        <ClassSharesChart question={question} classShares={question.classShares} />
      )}
      {explanation}
    </div>
  );
}

function keyHtml({
  displayCorrectAnswer,
  correctAnswer,
  correctChoice,
  choices,
}: GradedQuestion): string {
  const choice = choices.find(({ _id }) => _id === correctChoice);
  return displayCorrectAnswer || (choice?.displayLabel ?? textToHtml(correctAnswer ?? ''));
}
