import { useId, type ReactNode } from 'react';
import { knownType } from '#contract/answers';
import type { Answer, Question } from '#contract/questions';
import { AnswerStatus, answerStatus, toneOf } from '../../domain/answer-status';
import type { SaveState } from '../../domain/outbox';
import { questionAnchor } from '../../domain/paths';
import { messages } from '../../messages';
import { formatGrade } from '../../messages/format';
import { surface, toned } from '../../theme/styles';
import { classesOf } from '../../theme/system';
import { RichText } from '../rich-text/rich-text';
import { answerAreas } from './answers';
import { answerClasses } from './answers/answer-classes';
import { SaveIndicator } from './save-indicator';
import { StatusIcon } from './status-icon';

const inset = { paddingInline: { base: '4', sm: '6' } };

const classes = classesOf({
  card: { ...surface, ...toned, overflow: 'hidden', contain: 'content', outlineOffset: 0 },
  titleBar: {
    ...inset,
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    justifyContent: 'space-between',
    columnGap: '3',
    paddingBlock: '2.5',
    bg: 'colorPalette.subtle',
    color: 'colorPalette.fg',
    transition: 'background-color {durations.shared}',
    '& > h2': { fontWeight: 'semibold' },
  },
  status: { display: 'inline-flex', alignItems: 'center', gap: '1.5', fontSize: 'sm' },
  body: {
    ...inset,
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    gap: '4',
    paddingBlock: { base: '4', sm: '5' },
  },
});

export interface QuestionCardProps {
  question: Question;
  /** What the student sees, which may be newer than the question's own fields. */
  answer: Answer | null;
  saveState?: SaveState;
  /** Time is up. A graded question is locked anyway. */
  locked?: boolean;
  /** Nothing is saved in practice, so there is no status until it is graded. */
  isPractice?: boolean;
  onChange: (answer: Answer) => void;
  /** Below the answer area: the key, or a choice between two answers. */
  children?: ReactNode;
  /** The interaction bar. */
  footer?: ReactNode;
}

/** Plain elements and ready-made class names, because a quiz can hold hundreds of these. */
export function QuestionCard(props: QuestionCardProps) {
  const {
    question,
    answer,
    saveState = 'saved',
    locked = false,
    onChange,
    children,
    footer,
  } = props;
  const titleId = useId();
  const status = answerStatus(question, answer);
  const isInformation = question.type === 'description';
  const hasStatus = !isInformation && (question.isGraded || !props.isPractice);
  const { Area, drawsStem } = answerAreas[knownType(question.type, answer)];

  return (
    <article
      id={questionAnchor(question.slot)}
      className={classes.card}
      data-tone={isInformation ? 'neutral' : toneOf(status)}
      data-scroll-anchor
      aria-labelledby={titleId}
      tabIndex={-1}
    >
      <div className={classes.titleBar}>
        <h2 id={titleId}>{questionTitle(question)}</h2>
        {hasStatus && <Status question={question} status={status} saveState={saveState} />}
      </div>
      <div className={classes.body}>
        {!drawsStem && <RichText html={question.displayText} className={answerClasses.stem} />}
        {Area && (
          <Area
            question={question}
            answer={answer}
            status={status}
            locked={locked || question.isGraded}
            onChange={onChange}
          />
        )}
        {children}
      </div>
      {footer}
    </article>
  );
}

export function questionTitle({ number }: Pick<Question, 'number'>): string {
  return number === null ? messages.question.information : messages.question.title(number);
}

function Status(props: { question: Question; status: AnswerStatus; saveState: SaveState }) {
  const { question, status, saveState } = props;
  const label = messages.question.statuses[status];
  if (!question.isGraded) {
    if (saveState !== 'saved') return <SaveIndicator state={saveState} />;
    if (status === AnswerStatus.saved) return <SaveIndicator state="saved" label={label} />;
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
