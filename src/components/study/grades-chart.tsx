import { chakra, type SystemStyleObject } from '@chakra-ui/react';
import type { PastGrade } from '#contract/study';
import { formatDate, formatPercent } from '../../messages/format';
import { studyWords } from '../../messages/study';
import { Name } from '../common/name';
import { Panel } from '../common/panel';
import { Figures } from './figures';

/** More than this would run together on a phone. The table has them all. */
const MAX_POINTS = 30;
const GRID = [1, 0.5, 0];

const styles = {
  chart: { marginTop: '7', paddingInlineStart: '11', fontSize: 'xs', color: 'fg.muted' },
  plot: { position: 'relative', height: '11rem' },
  gridLine: {
    position: 'absolute',
    insetInline: 0,
    borderTopWidth: '1px',
    '& > span': { position: 'absolute', insetInlineStart: '-11', translate: '0 -50%' },
  },
  line: {
    position: 'absolute',
    boxSize: 'full',
    overflow: 'visible',
    fill: 'none',
    stroke: 'primary.solid',
    strokeWidth: '2',
    '[dir=rtl] &': { transform: 'scaleX(-1)' },
  },
  point: {
    position: 'absolute',
    boxSize: '2.5',
    margin: '-0.3125rem',
    borderRadius: 'full',
    bg: 'primary.solid',
    outline: '2px solid {colors.bg.panel}',
  },
  dates: {
    display: 'flex',
    justifyContent: 'space-between',
    marginTop: '2',
    '& > :only-child': { marginInline: 'auto' },
  },
  details: {
    marginTop: '2',
    marginBottom: '-2',
    fontSize: 'sm',
    '& summary': { paddingBlock: '3', color: 'primary.fg', cursor: 'pointer' },
    '& table': { width: 'full' },
    '& :is(th, td)': { padding: '2', textAlign: 'start' },
    '& th': { color: 'fg.muted', fontWeight: 'medium' },
    '& tbody tr': { borderTopWidth: '1px' },
  },
} satisfies Record<string, SystemStyleObject>;

interface GradesChartProps {
  grades: Grade[];
  /** They are mocks' scores, which must not pass for real grades. */
  areMocks?: boolean;
}

type Grade = Omit<PastGrade, 'quiz' | 'course' | 'courseName'>;

const shareOf = ({ grade, maxGrade }: Grade) => grade / maxGrade;

function wordsFor(areMocks = false) {
  const { title, progress } = studyWords.mocks;
  const { mocks: attempts, mock: quiz, score: grade, summary: gradesSummary } = progress;
  const ofMocks = { grades: title, attempts, quiz, grade, gradesSummary };
  return { ...studyWords.progress, ...(areMocks && ofMocks) };
}

/** A point for each attempt, in order. Give it at least one, oldest first. */
export function GradesChart({ grades, areMocks }: GradesChartProps) {
  const words = wordsFor(areMocks);
  const shares = grades.map(shareOf);
  const average = formatPercent(shares.reduce((sum, share) => sum + share, 0) / shares.length);
  const [first, latest] = [formatPercent(shares[0] ?? 0), formatPercent(shares.at(-1) ?? 0)];
  const points = grades.slice(-MAX_POINTS).map((grade, index, drawn) => ({
    ...grade,
    x: ((index + 0.5) / drawn.length) * 100,
    y: (1 - Math.min(1, Math.max(0, shareOf(grade)))) * 100,
  }));
  const ends = points.filter((_, index) => index === 0 || index === points.length - 1);
  const figures = {
    [words.average]: average,
    [words.latest]: latest,
    [words.attempts]: grades.length,
  };

  return (
    <Panel>
      <Figures figures={figures} />
      <chakra.div
        role="img"
        aria-label={words.gradesSummary(grades.length, first, latest, average)}
        css={styles.chart}
      >
        <chakra.div css={styles.plot}>
          {GRID.map((share) => (
            <chakra.div key={share} css={styles.gridLine} style={{ top: `${100 - share * 100}%` }}>
              <span>{formatPercent(share)}</span>
            </chakra.div>
          ))}
          <chakra.svg css={styles.line} viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline
              points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
              vectorEffect="non-scaling-stroke"
            />
          </chakra.svg>
          {points.map((point) => (
            <chakra.span
              key={point.attempt}
              css={styles.point}
              title={`${point.quizName}: ${formatPercent(shareOf(point))}`}
              style={{ insetInlineStart: `${point.x}%`, top: `${point.y}%` }}
            />
          ))}
        </chakra.div>
        <chakra.div css={styles.dates}>
          {ends.map(({ attempt, finishedAt }) => (
            <span key={attempt}>{formatDate(finishedAt)}</span>
          ))}
        </chakra.div>
      </chakra.div>
      <chakra.details css={styles.details}>
        <summary>{words.asTable}</summary>
        <GradesTable grades={grades} areMocks={areMocks} />
      </chakra.details>
    </Panel>
  );
}

function GradesTable({ grades, areMocks }: GradesChartProps) {
  const words = wordsFor(areMocks);
  return (
    <table aria-label={words.grades}>
      <thead>
        <tr>
          {[words.date, words.quiz, words.grade].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {grades.map((grade) => (
          <tr key={grade.attempt}>
            <td>{formatDate(grade.finishedAt)}</td>
            <td>
              <Name>{grade.quizName}</Name>
            </td>
            <td>{formatPercent(shareOf(grade))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
