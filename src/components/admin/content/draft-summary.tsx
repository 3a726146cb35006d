import { Badge, Flex, Stack, Text } from '@chakra-ui/react';
import type { Draft, DraftItem } from '#contract/content';
import { hasProblem, ITEMS_A_PAGE, tally } from '../../../domain/admin/content/draft';
import { contentWords } from '../../../messages/admin/content';
import { Button } from '../../common/button';
import { Callout } from '../../common/callout';
import { Panel } from '../../common/panel';
import { questionTitle } from '../../question/question-card';
import { ProblemList } from './problem-list';

/** Beyond these, "Next problem" is the quicker way. */
const MAX_JUMPS = 40;

interface DraftSummaryProps extends Pick<Draft, 'problems' | 'notes' | 'lostMends'> {
  items: DraftItem[];
  numbers: (string | null)[];
  onJump: (index: number) => void;
}

/** How much of a paper is ready, with a way to each question that is not. */
export function DraftSummary({
  items,
  numbers,
  problems,
  notes,
  lostMends,
  onJump,
}: DraftSummaryProps) {
  const words = contentWords.draft;
  const counts = tally(items);
  const places = items.flatMap((item, at) => (hasProblem(item) ? at : []));
  return (
    <Panel density="snug" display="grid" gap="3">
      <Flex wrap="wrap" gap="2">
        <Badge colorPalette="success">{words.ready(counts.ready)}</Badge>
        {places.length > 0 && (
          <Badge colorPalette="warning">{words.withProblems(places.length)}</Badge>
        )}
      </Flex>
      {places.length > 0 && (
        <Flex role="group" aria-label={words.jumpTo} wrap="wrap" gap="1.5">
          {places.slice(0, MAX_JUMPS).map((at) => (
            <Button
              key={at}
              variant="outline"
              tone="warning"
              size="icon"
              aria-label={questionTitle({ number: numbers[at] ?? null })}
              onClick={() => onJump(at)}
            >
              {numbers[at] ?? 'i'}
            </Button>
          ))}
        </Flex>
      )}
      <ProblemList problems={problems} />
      {lostMends > 0 && <Callout kind="alert">{words.lostMends(lostMends)}</Callout>}
      {notes.length > 0 && (
        <Stack as="ul" gap="1" textStyle="note" lang="en" dir="ltr">
          {notes.map((note) => (
            <Text as="li" key={note}>
              {note}
            </Text>
          ))}
        </Stack>
      )}
    </Panel>
  );
}

interface DraftPagesProps {
  /** Of every item, in order. */
  numbers: (string | null)[];
  /** From 0. */
  page: number;
  onChange: (page: number) => void;
}

/** A page at a time keeps a long paper, and its pictures, quick on a phone. */
export function DraftPages({ numbers, page, onChange }: DraftPagesProps) {
  const count = Math.ceil(numbers.length / ITEMS_A_PAGE);
  if (count < 2) return null;
  return (
    <Flex as="nav" aria-label={contentWords.draft.pages} wrap="wrap" gap="1.5">
      {Array.from({ length: count }, (_, at) => {
        const held = numbers.slice(at * ITEMS_A_PAGE, (at + 1) * ITEMS_A_PAGE).filter(Boolean);
        return (
          <Button
            key={at}
            size="sm"
            variant={at === page ? 'solid' : 'outline'}
            aria-current={at === page ? 'page' : undefined}
            onClick={() => onChange(at)}
          >
            <bdi dir="ltr">{[...new Set([held[0], held.at(-1)])].join('–') || '…'}</bdi>
          </Button>
        );
      })}
    </Flex>
  );
}
