import { Sparkles } from 'lucide-react';
import { answerHtml, isKeyShown, textToHtml, traitsOf } from '#contract/answers';
import type { ReactNode } from 'react';
import type { GradedQuestion } from '#contract/questions';
import { messages } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { RichText } from '../rich-text/rich-text';
import { ClassSharesChart } from './class-shares';
import type { ExplanationTopic } from './explanation-panel';
import { KeyChangeNote } from './key-change-note';

const classes = slotsOf('keyPanel');

interface KeyPanelProps {
  question: GradedQuestion;
  /** The explanation that is being written, or is there. */
  asked?: ExplanationTopic;
  /** Left out in an open attempt, where a missing key may just be waiting for the last try. */
  onAsk?: () => void;
  onAskAboutMistake?: () => void;
  explanation?: ReactNode;
}

/** What a review shows under a question: the key, the author's feedback and an AI's explanation. */
export function KeyPanel(props: KeyPanelProps) {
  const { question, asked, onAsk, onAskAboutMistake, explanation } = props;
  const words = messages.question;
  const { displayKeySentence, displayFeedback, displayGeneralFeedback, keyChange } = question;
  const isKnown = isKeyShown(question);
  const key = keyHtml(question);
  const hasFeedback = Boolean(displayFeedback || displayGeneralFeedback);
  // An essay has no key to miss: its model answer is the author's feedback.
  const lacksKey = !isKnown && onAsk && !traitsOf(question.type).isMarkedByHand && !keyChange;
  const isOutdated = keyChange && keyChange.type !== 'applied';
  if (!isKnown && !lacksKey && !hasFeedback && !keyChange) return null;

  const askButton = (topic: ExplanationTopic, label: string, onClick: () => void) => (
    <Button
      variant="outline"
      size="sm"
      aria-disabled={asked === topic}
      onClick={asked === topic ? undefined : onClick}
    >
      {topic === 'key' && <Sparkles aria-hidden />}
      {label}
    </Button>
  );

  return (
    <div className={classes.root}>
      {keyChange && <KeyChangeNote change={keyChange} />}
      {(isKnown || lacksKey) && (
        <div className={classes.row}>
          <div className={classes.key}>
            {displayKeySentence && !key ? (
              <RichText html={displayKeySentence} />
            ) : (
              <>
                <p className={classes.label}>
                  {isOutdated ? words.formerKey : words.correctAnswer}
                </p>
                <RichText html={key || words.unknown} className={classes.answer} />
              </>
            )}
          </div>
          {isKnown ? (
            onAsk &&
            keyChange?.type !== 'withdrawn' && (
              <div className={classes.asks}>
                {askButton('key', words.ask, onAsk)}
                {onAskAboutMistake &&
                  !isOutdated &&
                  askButton('mistake', words.askAboutMistake, onAskAboutMistake)}
              </div>
            )
          ) : (
            <p className={classes.label}>{words.notAvailable}</p>
          )}
        </div>
      )}
      {hasFeedback && (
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

function keyHtml(question: GradedQuestion): string {
  const { type, displayCorrectAnswer, correctAnswer, correctChoice, choices, parts, key } =
    question;
  // In words it would be a list of coordinates.
  if (key?.marked?.zones.length) return messages.question.zones;
  // Moodle runs a matching's rows together in one sentence.
  const placed = type === 'match' && displayCorrectAnswer ? key?.placed : undefined;
  if (placed && parts.every(({ _id }) => placed[_id])) return answerHtml(question, { placed });
  const choice = choices.find(({ _id }) => _id === correctChoice);
  return displayCorrectAnswer || (choice?.displayLabel ?? textToHtml(correctAnswer ?? ''));
}
