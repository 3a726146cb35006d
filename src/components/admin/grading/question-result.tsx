import { Badge, Flex, Heading, Text } from '@chakra-ui/react';
import { TriangleAlert } from 'lucide-react';
import type { QuestionResult } from '#contract/grading';
import { canCorrect, difficultyOf, gradingPaths, isDoubtful } from '../../../domain/admin/grading';
import { gradingWords } from '../../../messages/admin/grading';
import { formatPercent } from '../../../messages/format';
import { LinkButton } from '../../common/button';
import { Panel } from '../../common/panel';
import { RichText } from '../../rich-text/rich-text';
import { AnswerRows } from './answer-rows';
import { LabelledText } from './labelled-text';

const TONES = { easy: 'success', medium: 'primary', hard: 'danger' };

/** How a class answered one question. */
export function QuestionResultCard({ quiz, result }: { quiz: string; result: QuestionResult }) {
  const words = gradingWords.results;
  const { question, students, facility, discrimination, blank, answers } = result;
  const blanks =
    blank > 0 ? [{ displayLabel: `<i>${words.blank}</i>`, isRight: false, share: blank }] : [];
  const facts = [
    gradingWords.students(students),
    discrimination !== null && words.discrimination(discrimination.toFixed(2).replace('-', '−')),
  ];
  return (
    <Panel as="article" density="snug" stacked>
      <Flex align="center" wrap="wrap" gap="2">
        <Heading as="h2" size="sm" flex="1 1 auto">
          {gradingWords.question(question.number)}
        </Heading>
        {facility === null ? (
          <Badge>{words.notMarked}</Badge>
        ) : (
          <Badge colorPalette={TONES[difficultyOf(facility)]}>
            {words.difficulty[difficultyOf(facility)]} · {words.facility(formatPercent(facility))}
          </Badge>
        )}
        {isDoubtful(result) && (
          <Badge colorPalette="warning">
            <TriangleAlert aria-hidden />
            {words.doubtful}
          </Badge>
        )}
      </Flex>
      <RichText html={question.displayText || gradingWords.noText} />
      {question.displayKey && question.form !== 'anyOf' && question.form !== 'allOf' && (
        <LabelledText label={gradingWords.key} html={question.displayKey} tone="success" />
      )}
      {answers.length + blanks.length > 0 && <AnswerRows answers={[...answers, ...blanks]} />}
      <Flex align="center" justify="space-between" wrap="wrap" gap="2">
        <Text textStyle="note">{facts.filter(Boolean).join(' · ')}</Text>
        {canCorrect(question) && (
          <LinkButton to={gradingPaths.key(quiz, question._id)} variant="subtle" size="sm">
            {gradingWords.correctKey}
          </LinkButton>
        )}
      </Flex>
    </Panel>
  );
}
