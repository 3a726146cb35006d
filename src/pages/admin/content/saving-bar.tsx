import { Flex } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import type { Actor, SnapshotFrom } from 'xstate';
import type { Draft, DraftItem } from '#contract/content';
import { DraftBar } from '../../../components/admin/content/draft-bar';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { questionTitle } from '../../../components/question/question-card';
import { numbersOf } from '../../../domain/admin/content/draft';
import type { draftMachine } from '../../../machines/draft.machine';
import { messages } from '../../../messages';
import { contentWords } from '../../../messages/admin/content';

/** What both views of a draft are drawn from. */
export interface DraftView {
  draft: Draft;
  /** With the changes that are still on their way. */
  items: DraftItem[];
  state: SnapshotFrom<typeof draftMachine>;
  send: Actor<typeof draftMachine>['send'];
}

export function SavingBar({ items, state, send, children }: DraftView & { children: ReactNode }) {
  const words = contentWords.draft;
  const { changes, saveFailure, failure, editing } = state.context;
  const { outbox } = state.value;

  const choose = (
    text: string,
    drop: string,
    label: string,
    type: 'change.kept' | 'save.retried',
  ) => (
    <Callout kind="alert">
      <p>{text}</p>
      <Flex wrap="wrap" gap="2">
        <Button size="sm" onClick={() => send({ type })}>
          {label}
        </Button>
        <Button
          size="sm"
          variant="outline"
          tone="neutral"
          onClick={() => send({ type: 'change.dropped' })}
        >
          {drop}
        </Button>
      </Flex>
    </Callout>
  );

  function alert() {
    if (outbox === 'conflict') {
      const number =
        numbersOf(items)[items.findIndex(({ _id }) => _id === changes[0]?.item)] ?? null;
      return choose(
        words.conflict(questionTitle({ number })),
        words.keepTheirs,
        words.keepMine,
        'change.kept',
      );
    }
    if (outbox === 'refused' && saveFailure) {
      return choose(
        messages.errors.reason(saveFailure),
        words.drop,
        messages.tryAgain,
        'save.retried',
      );
    }
    return failure && <Callout kind="alert">{messages.errors.reason(failure)}</Callout>;
  }

  const isQuiet =
    outbox === 'saved' && (editing !== null || !items.some(({ revision }) => revision));
  return (
    <DraftBar outbox={isQuiet ? undefined : outbox} alert={alert()}>
      {children}
    </DraftBar>
  );
}
