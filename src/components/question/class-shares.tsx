import { textToHtml } from '#contract/answers';
import { choicesInOrder } from '#contract/choice-labels';
import type { ClassShares, GradedQuestion } from '#contract/questions';
import { choiceLetter } from '../../domain/choices';
import { messages } from '../../messages';
import { formatPercent } from '../../messages/format';
import { slotsOf } from '../../theme/classes';
import { Name } from '../common/name';
import { holdsTex, plainText, RichText } from '../rich-text/rich-text';

const classes = slotsOf('classShares');

interface ClassSharesChartProps {
  question: GradedQuestion;
  classShares: ClassShares;
}

/** The share of the class that picked each choice, in the order of the choices above it. */
export function ClassSharesChart({ question, classShares }: ClassSharesChartProps) {
  const { correctChoice, correctChoices } = question;
  return (
    <figure>
      <figcaption className={classes.caption}>
        {messages.question.classPicks(classShares.students)}
      </figcaption>
      <ul className={classes.list}>
        {choicesInOrder(question).map(({ _id, displayLabel }, index) => {
          const share = classShares.shares[_id] ?? 0;
          const label = plainText(displayLabel);
          const isRight = _id === correctChoice || correctChoices.includes(_id);
          return (
            <li
              key={_id}
              className={classes.row}
              data-tone={isRight ? 'success' : 'neutral'}
              style={{ '--share': `${share * 100}%` } as object}
            >
              <b>{choiceLetter(index, question.choiceNumbering)}</b>{' '}
              <span className={classes.label}>
                {holdsTex(label) ? <RichText html={textToHtml(label)} /> : <Name>{label}</Name>}
              </span>{' '}
              <b>{formatPercent(share)}</b>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
