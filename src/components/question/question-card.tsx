import { useId, type ReactNode } from 'react';
import { isSameAnswer, knownType, readAnswer } from '#contract/answers';
import type { Answer, Question } from '#contract/questions';
import { AnswerStatus, answerStatus, toneOf } from '../../domain/answer-status';
import type { SaveState } from '../../domain/outbox';
import { questionAnchor } from '../../domain/paths';
import { messages } from '../../messages';
import { formatGrade } from '../../messages/format';
import { slotsOf } from '../../theme/classes';
import { RichText } from '../rich-text/rich-text';
import { answerAreas } from './answers';
import type { StrikeOuts } from './answers/answer-props';
import { useHighlighting } from './highlighting/use-highlighting';
import { SaveIndicator } from './save-indicator';
import { StatusIcon } from './status-icon';

const classes = slotsOf('questionCard');

export interface QuestionCardProps {
  question: Question;
  /** What the student sees, which may be newer than the question's own fields. */
  answer: Answer | null;
  saveState?: SaveState;
  /** Time is up. A graded question is locked anyway, unless it is reopened. */
  locked?: boolean;
  /** It is graded and can still be answered. Its marks go once the answer is another. */
  reopened?: boolean;
  /** Once given, its answer can be changed but not cleared. */
  keepsAnswer?: boolean;
  /** In place of the usual words for a graded question's status. */
  statusLabel?: string;
  /** Left out, the card keeps them itself for as long as it is shown. */
  strikeOuts?: StrikeOuts;
  /** Nothing is saved in practice, so there is no status until it is graded. */
  isPractice?: boolean;
  onChange: (answer: Answer) => void;
  /** Below the answer area: the key, or a choice between two answers. */
  children?: ReactNode;
  /** The interaction bar. */
  footer?: ReactNode;
}

/** Plain elements and static class names, because a quiz can hold hundreds of these. */
export function QuestionCard(props: QuestionCardProps) {
  const { answer, saveState = 'saved', locked = false, reopened = false } = props;
  const { strikeOuts, onChange, children, footer } = props;
  const question = reopened ? markedOnlyFor(props.question, answer) : props.question;
  const titleId = useId();
  const status = answerStatus(question, answer);
  const isInformation = question.type === 'description';
  const hasStatus = !isInformation && (question.isGraded || !props.isPractice);
  const { Area, drawsStem } = answerAreas[knownType(question.type, answer)];
  const { card, button, layer } = useHighlighting(question);

  return (
    <article
      ref={card}
      id={questionAnchor(question.slot)}
      className={classes.card}
      data-tone={isInformation ? 'neutral' : toneOf(status)}
      data-scroll-anchor
      aria-labelledby={titleId}
      tabIndex={-1}
    >
      <div className={classes.titleBar}>
        <h2 id={titleId}>{questionTitle(question)}</h2>
        {button}
        {hasStatus && (
          <Status
            question={question}
            status={status}
            saveState={saveState}
            label={props.statusLabel}
          />
        )}
      </div>
      <div className={classes.body}>
        {!drawsStem && <RichText html={question.displayText} className={slotsOf('answer').stem} />}
        {!drawsStem && layer}
        {Area && (
          <Area
            question={question}
            answer={answer}
            status={status}
            locked={locked || (question.isGraded && !reopened)}
            keepsAnswer={props.keepsAnswer}
            strikeOuts={strikeOuts}
            onChange={onChange}
          />
        )}
        {drawsStem && layer}
        {children}
      </div>
      {footer}
    </article>
  );
}

function markedOnlyFor(question: Question, answer: Answer | null): Question {
  const isMarked = isSameAnswer(answer, readAnswer(question.type, question));
  return isMarked ? question : { ...question, isGraded: false };
}

export function questionTitle({ number }: Pick<Question, 'number'>): string {
  return number === null ? messages.question.information : messages.question.title(number);
}

interface StatusProps {
  question: Question;
  status: AnswerStatus;
  saveState: SaveState;
  label?: string;
}

function Status(props: StatusProps) {
  const { question, status, saveState, label = messages.question.statuses[status] } = props;
  if (!question.isGraded) {
    if (saveState !== 'saved') return <SaveIndicator state={saveState} />;
    if (status !== AnswerStatus.notYetAnswered)
      return <SaveIndicator state="saved" label={label} />;
    // This app cannot tell whether such a question has been answered.
    if (knownType(question.type) === 'unsupported') return null;
  }
  const mark = question.isGraded ? question.mark : null;
  return (
    <span className={classes.status}>
      <StatusIcon status={status} />
      <span>{label}</span>
      {mark !== null && question.maxMark !== null && (
        <span>· {messages.question.marks(formatGrade(mark), formatGrade(question.maxMark))}</span>
      )}
    </span>
  );
}
