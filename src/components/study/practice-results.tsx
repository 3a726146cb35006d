import { Box, Circle, Flex, Text } from '@chakra-ui/react';
import type { Verdict } from '#contract/questions';
import type { QuestionPreview } from '#contract/saved-study';
import { AnswerStatus, statusOfVerdict, toneOf } from '../../domain/answer-status';
import { directionOf, isolateLatinText } from '../../domain/bidi';
import { studyPaths } from '../../domain/study/filter';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { AppLink } from '../common/app-link';
import { Name } from '../common/name';
import { Panel } from '../common/panel';
import { StatusIcon } from '../question/status-icon';

export interface ResultRow {
  _id: string;
  /** Left out for a question that was skipped, hidden or not reached. */
  verdict?: Verdict;
  /** Left out while its stem cannot be shown. */
  preview?: QuestionPreview;
}

/** A session's questions in the order asked, each leading to its key and note. */
export function PracticeResults({ rows }: { rows: ResultRow[] }) {
  return (
    <Panel as="ol" aria-label={studyWords.practice.asked} padding="0" gap="0" overflow="clip">
      {rows.map((row, index) => {
        const result = <Result {...row} number={index + 1} />;
        return (
          <Box as="li" key={row._id} listStyle="none" borderTopWidth={index > 0 ? '1px' : '0'}>
            <Flex
              asChild
              align="center"
              gap="3"
              paddingBlock="3"
              paddingInline={{ base: '3.5', sm: '5' }}
              outlineOffset="-3px"
              _hover={row.preview && { bg: 'bg.muted' }}
            >
              {row.preview ? (
                <AppLink to={studyPaths.question(row._id)}>{result}</AppLink>
              ) : (
                <div>{result}</div>
              )}
            </Flex>
          </Box>
        );
      })}
    </Panel>
  );
}

function Result({ verdict, preview, number }: ResultRow & { number: number }) {
  const status = verdict ? statusOfVerdict[verdict] : AnswerStatus.notAnswered;
  const text = preview
    ? preview.text || studyWords.list.pictureOnly
    : messages.question.title(String(number));
  return (
    <>
      <Circle
        size="8"
        bg="colorPalette.subtle"
        color="colorPalette.fg"
        colorPalette={verdict ? toneOf(status) : 'neutral'}
      >
        <StatusIcon status={status} />
      </Circle>
      <Box flex="1" minWidth={0}>
        <Text lineClamp={2} lineHeight="1.4" color="fg" dir={directionOf(text)}>
          {isolateLatinText(text)}
        </Text>
        <Text marginTop="1" textStyle="finePrint" truncate>
          {verdict ? messages.question.statuses[status] : studyWords.practice.notAsked}
          {preview && (
            <>
              {' · '}
              <Name>{preview.quizName}</Name>
            </>
          )}
        </Text>
      </Box>
    </>
  );
}
