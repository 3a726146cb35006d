import { Badge, Box, Flex, Stack, Text } from '@chakra-ui/react';
import { Pencil, Trash2, Undo2 } from 'lucide-react';
import type { DraftItem } from '#contract/content';
import { toQuestion } from '../../../domain/admin/content/fields';
import { questionAnchor } from '../../../domain/paths';
import { contentWords } from '../../../messages/admin/content';
import { memo } from '../../../messages/memo';
import { Button } from '../../common/button';
import { Panel } from '../../common/panel';
import { KeyPanel } from '../../question/key-panel';
import { QuestionCard, questionTitle } from '../../question/question-card';
import { plainText } from '../../rich-text/rich-text';
import { ProblemList } from './problem-list';

interface DraftQuestionProps {
  item: DraftItem;
  slot: number;
  number: string | null;
  /** Both are left out where nothing can be changed. */
  onMend?: (item: DraftItem) => void;
  onRemovalChange?: (item: DraftItem, isRemoved: boolean) => void;
}

const ignore = () => undefined;

/** A question on the card that students get, with its key and its problems. */
export const DraftQuestion = memo(function DraftQuestion(props: DraftQuestionProps) {
  const { item, slot, number, onMend, onRemovalChange } = props;
  const words = contentWords.draft;
  const { edit, problems, isRemoved, isBroken } = item;
  const title = questionTitle({ number });
  const { question, key } =
    edit && 'fields' in edit
      ? toQuestion(edit.fields, item.choiceNumbering)
      : { question: item.question, key: null };
  const source = edit && 'source' in edit ? edit.source : '';

  const removal = onRemovalChange && (
    <Button
      variant="ghost"
      size="sm"
      tone={isRemoved ? 'primary' : 'neutral'}
      aria-label={`${isRemoved ? words.restore : words.remove}: ${title}`}
      onClick={() => onRemovalChange(item, !isRemoved)}
    >
      {isRemoved ? <Undo2 aria-hidden /> : <Trash2 aria-hidden />}
      {isRemoved ? words.restore : words.remove}
    </Button>
  );
  if (isRemoved) {
    return (
      <Panel
        as="article"
        id={questionAnchor(slot)}
        tabIndex={-1}
        aria-label={title}
        density="tight"
        display="flex"
        alignItems="center"
        gap="3"
        bg="bg.muted"
      >
        <Stack gap="0" flex="1" minWidth={0} textStyle="note">
          <Text fontWeight="medium">
            {title} · {words.removed}
          </Text>
          <Text dir="auto" truncate>
            {question ? plainText(question.displayText) : source}
          </Text>
        </Stack>
        {removal}
      </Panel>
    );
  }

  const footer = onMend && (
    <Flex
      align="center"
      gap="2"
      paddingInline={{ base: '4', sm: '6' }}
      paddingBlock="2"
      borderTopWidth="1px"
    >
      <Box flex="1" fontSize="sm" color="warning.fg">
        {isBroken
          ? words.leftOut
          : item.isMended && <Badge colorPalette="primary">{words.mended}</Badge>}
      </Box>
      {removal}
      {edit && (
        <Button
          variant={isBroken ? 'solid' : 'subtle'}
          size="sm"
          aria-label={`${words.mend}: ${title}`}
          onClick={() => onMend(item)}
        >
          <Pencil aria-hidden />
          {words.mend}
        </Button>
      )}
    </Flex>
  );
  return (
    <Box
      css={
        problems.length > 0
          ? { '& > article': { borderColor: 'warning.solid', borderWidth: '2px' } }
          : undefined
      }
    >
      {question ? (
        <QuestionCard
          question={{ ...question, slot, number, isGraded: false }}
          answer={key}
          isPractice
          locked
          onChange={ignore}
          footer={footer}
        >
          <ProblemList problems={problems} />
          <KeyPanel question={question} />
        </QuestionCard>
      ) : (
        <Panel
          as="article"
          id={questionAnchor(slot)}
          tabIndex={-1}
          aria-label={title}
          density="flush"
        >
          <Stack gap="3" padding={{ base: '4', sm: '6' }}>
            <Text as="h2" fontWeight="semibold">
              {title}
            </Text>
            <Text
              dir="auto"
              fontFamily="mono"
              fontSize="sm"
              whiteSpace="pre-wrap"
              overflowWrap="anywhere"
              lineClamp={12}
            >
              {source}
            </Text>
            <ProblemList problems={problems} />
          </Stack>
          {footer}
        </Panel>
      )}
    </Box>
  );
});
