import { Badge, Flex, Text } from '@chakra-ui/react';
import { OctagonAlert } from 'lucide-react';
import type { Report, ReportClosing } from '#contract/reports';
import { canCorrect, gradingPaths } from '../../../domain/admin/grading';
import { paths } from '../../../domain/paths';
import { gradingWords } from '../../../messages/admin/grading';
import { Button, LinkButton } from '../../common/button';
import { Name } from '../../common/name';
import { Panel } from '../../common/panel';
import { TextLink } from '../../common/text-link';
import { RichText } from '../../rich-text/rich-text';
import { AnswerRows } from './answer-rows';
import { LabelledText } from './labelled-text';
import { ReasonList } from './reason-list';

type Outcome = ReportClosing['outcome'];

interface ReportCardProps {
  report: Report;
  /** The outcome that is being sent. */
  closingAs?: Outcome;
  onClose: (outcome: Outcome) => void;
}

/** One reported question. Its key is there only for a content folder. */
export function ReportCard({ report, closingAs, onClose }: ReportCardProps) {
  const words = gradingWords.reports;
  const { _id, quiz, quizName, courseName, outcome, question } = report;
  const place = quizName ? [courseName, quizName].filter(Boolean).join(' · ') : words.openQuiz;
  const hasChoices = question?.form === 'anyOf' || question?.form === 'allOf';
  return (
    <Panel as="article" density="snug" stacked>
      <Flex align="center" wrap="wrap" columnGap="3" rowGap="2" fontSize="sm">
        <Badge colorPalette={outcome ? 'neutral' : 'warning'}>
          <OctagonAlert aria-hidden />
          {words.count(report.reports)}
        </Badge>
        {outcome && <Badge colorPalette="primary">{words.outcomes[outcome]}</Badge>}
        <Text flex="1 1 auto" color="fg.muted">
          {words.seenBy(report.students)}
        </Text>
        <TextLink to={question ? gradingPaths.results(quiz) : paths.quiz(quiz)}>
          <Name>{place}</Name>
        </TextLink>
      </Flex>
      <RichText html={report.displayText || gradingWords.noText} />
      {hasChoices ? (
        <AnswerRows
          answers={question.choices.map((one) => ({
            ...one,
            isRight: question.right.includes(one._id),
          }))}
        />
      ) : (
        question?.displayKey && (
          <LabelledText label={gradingWords.key} html={question.displayKey} tone="success" />
        )
      )}
      <ReasonList reasons={report.reasons} />
      {!outcome && (
        <Flex wrap="wrap" gap="2">
          {question && canCorrect(question) && (
            <LinkButton to={gradingPaths.key(quiz, _id)} size="sm">
              {gradingWords.correctKey}
            </LinkButton>
          )}
          {(['resolved', 'dismissed'] as const).map((action) => (
            <Button
              key={action}
              variant="outline"
              tone={action === 'resolved' ? 'primary' : 'neutral'}
              size="sm"
              busy={closingAs === action}
              onClick={() => !closingAs && onClose(action)}
            >
              {words.actions[action]}
            </Button>
          ))}
        </Flex>
      )}
    </Panel>
  );
}
