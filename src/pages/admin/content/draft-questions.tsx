import { useCallback, useId, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { DraftItem, Edit } from '#contract/content';
import { faultsOf } from '#contract/content-rules';
import { DraftQuestion } from '../../../components/admin/content/draft-question';
import { DraftPages, DraftSummary } from '../../../components/admin/content/draft-summary';
import { QuestionForm } from '../../../components/admin/content/question-form';
import { Button } from '../../../components/common/button';
import { questionTitle } from '../../../components/question/question-card';
import {
  changeTo,
  ITEMS_A_PAGE,
  nextProblem,
  numbersOf,
} from '../../../domain/admin/content/draft';
import { readPicture } from '../../../effects/admin/content/picture';
import { scrollToQuestion } from '../../../effects/scroll/jump';
import { messages } from '../../../messages';
import { contentWords } from '../../../messages/admin/content';
import { WithPlacing } from '../../shared/with-placing';
import { SavingBar, type DraftView } from './saving-bar';

const pageOf = (index: number) => Math.floor(Math.max(0, index) / ITEMS_A_PAGE);

export function DraftQuestions({ onNext, ...view }: DraftView & { onNext: () => void }) {
  const words = contentWords.draft;
  const { draft, items, state, send } = view;
  const { editing } = state.context;
  const { isWritable } = draft.folder;
  const formId = useId();
  const numbers = numbersOf(items);
  const edited = items.findIndex(({ _id }) => _id === editing?.item);
  const [visited, setVisited] = useState(edited);
  const [search, setSearch] = useSearchParams();
  const asked = Math.min(
    Math.max(0, Math.trunc(Number(search.get('page')) || 0) - 1),
    pageOf(items.length - 1),
  );
  const page = edited < 0 ? asked : pageOf(edited);

  const mend = useCallback(
    (item: DraftItem) => send({ type: 'edit.opened', change: changeTo(item) }),
    [send],
  );
  const setRemoved = useCallback(
    (item: DraftItem, isRemoved: boolean) =>
      send({ type: 'removal.changed', change: changeTo(item, isRemoved) }),
    [send],
  );

  function show(index: number) {
    setVisited(index);
    setSearch({ page: String(pageOf(index) + 1) }, { replace: true });
  }

  function leaveFor(index: number, type: 'edit.finished' | 'edit.cancelled' = 'edit.finished') {
    send({ type });
    show(index);
    scrollToQuestion(index + 1);
  }

  function jumpTo(index: number) {
    const item = items[index];
    if (!item?.edit || !item.isBroken || !isWritable || index === edited) {
      leaveFor(index);
      return;
    }
    show(index);
    mend(item);
  }

  function finish(item: DraftItem, edit: Edit) {
    // Done confirms a question that was in doubt, even if nothing in it had to change.
    if (item.isBroken && 'fields' in edit && faultsOf(edit.fields).length === 0)
      send({ type: 'edit.changed', edit });
    leaveFor(edited);
  }

  function drawn(item: DraftItem, index: number) {
    const number = numbers[index] ?? null;
    const edit = index === edited && (editing?.edit ?? item.edit);
    return edit ? (
      <QuestionForm
        key={item._id}
        id={formId}
        title={questionTitle({ number })}
        edit={edit}
        problems={item.problems}
        numbering={item.choiceNumbering}
        readPicture={readPicture}
        onChange={(changed) => send({ type: 'edit.changed', edit: changed })}
        onDone={(done) => finish(item, done)}
      />
    ) : (
      <DraftQuestion
        key={item._id}
        item={item}
        slot={index + 1}
        number={number}
        {...(isWritable && { onMend: mend, onRemovalChange: setRemoved })}
      />
    );
  }

  const first = page * ITEMS_A_PAGE;
  const next = nextProblem(items, visited);
  return (
    <>
      <DraftSummary {...draft} items={items} numbers={numbers} onJump={jumpTo} />
      <WithPlacing>
        {items.slice(first, first + ITEMS_A_PAGE).map((item, at) => drawn(item, first + at))}
      </WithPlacing>
      <DraftPages numbers={numbers} page={page} onChange={(to) => leaveFor(to * ITEMS_A_PAGE)} />
      <SavingBar {...view}>
        {edited < 0 ? (
          <Button onClick={() => (next === undefined ? onNext() : jumpTo(next))}>
            {next === undefined ? words.toRules : words.nextProblem}
          </Button>
        ) : (
          <>
            <Button
              variant="outline"
              tone="neutral"
              onClick={() => leaveFor(edited, 'edit.cancelled')}
            >
              {messages.cancel}
            </Button>
            <Button type="submit" form={formId}>
              {contentWords.form.done}
            </Button>
          </>
        )}
      </SavingBar>
    </>
  );
}
