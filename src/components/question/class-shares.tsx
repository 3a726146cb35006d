import { textToHtml } from '#contract/answers';
import { choicesInOrder } from '#contract/choice-labels';
import type { ClassShares, GradedQuestion } from '#contract/questions';
import { directionOf, isolateLatinText } from '../../domain/bidi';
import { choiceLetter } from '../../domain/choices';
import { messages } from '../../messages';
import { formatPercent } from '../../messages/format';
import { toned } from '../../theme/styles';
import { classesOf } from '../../theme/system';
import { holdsTex, plainText, RichText } from '../rich-text/rich-text';

const classes = classesOf({
  caption: { marginBottom: '1.5', fontSize: 'sm', color: 'fg.muted' },
  list: { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '1', fontSize: 'sm' },
  row: {
    ...toned,
    position: 'relative',
    isolation: 'isolate',
    display: 'flex',
    gap: '2.5',
    paddingInline: '2.5',
    paddingBlock: '1',
    borderRadius: 'sm',
    bg: 'bg',
    '&::before': {
      content: '""',
      position: 'absolute',
      zIndex: -1,
      insetBlock: 0,
      insetInlineStart: 0,
      width: 'max(var(--share), 2px)',
      borderRadius: 'sm',
      bg: 'colorPalette.muted',
      opacity: 0.6,
    },
    '& > b': { fontWeight: 'medium', _empty: { display: 'none' } },
  },
  label: { flex: 1, minWidth: 0, truncate: true },
});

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
                {holdsTex(label) ? (
                  <RichText html={textToHtml(label)} />
                ) : (
                  <bdi dir={directionOf(label)}>{isolateLatinText(label)}</bdi>
                )}
              </span>{' '}
              <b>{formatPercent(share)}</b>
            </li>
          );
        })}
      </ul>
    </figure>
  );
}
