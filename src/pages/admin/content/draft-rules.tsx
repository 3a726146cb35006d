import { Flex } from '@chakra-ui/react';
import { Trash2, Undo2 } from 'lucide-react';
import { useId } from 'react';
import { RulesForm } from '../../../components/admin/content/rules-form';
import { AppDialog } from '../../../components/common/app-dialog';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { tally } from '../../../domain/admin/content/draft';
import { contentWords } from '../../../messages/admin/content';
import { RemoveQuiz } from './remove-quiz';
import { SavingBar, type DraftView } from './saving-bar';

export function DraftRules(view: DraftView) {
  const words = contentWords.publish;
  const { draft, items, state, send } = view;
  const { rules, changes, failure } = state.context;
  const { isPublished, folder } = draft;
  const formId = useId();
  const { ready, broken } = tally(items);
  const step = state.value.quiz;
  const answers = {
    onConfirm: () => send({ type: 'confirmed' }),
    onCancel: () => send({ type: 'cancelled' }),
  };
  const discardLabel = isPublished ? words.discardChanges : words.discard;
  const isOutdated = step === 'outdated' || step === 'reloading';

  return (
    <>
      <RulesForm
        id={formId}
        rules={{ ...draft.rules, ...rules }}
        wrong={failure?.textParam('setting')}
        disabled={!folder.isWritable}
        onChange={(changed) => send({ type: 'rules.changed', rules: changed })}
        onSubmit={() => send({ type: 'publish.requested' })}
      />
      {folder.isWritable && (
        <>
          <Flex wrap="wrap" justify="space-between" gap="2">
            <Button
              variant="ghost"
              tone={isPublished ? 'neutral' : 'danger'}
              onClick={() => send({ type: 'discard.requested' })}
            >
              {isPublished ? <Undo2 aria-hidden /> : <Trash2 aria-hidden />}
              {discardLabel}
            </Button>
            {isPublished && <RemoveQuiz draft={draft} />}
          </Flex>
          <SavingBar {...view}>
            <Button type="submit" form={formId}>
              {words.action}
            </Button>
          </SavingBar>
        </>
      )}
      <AppDialog
        {...answers}
        open={step === 'confirming' || step === 'publishing' || isOutdated}
        title={isOutdated ? words.outdated : words.title}
        text={
          isOutdated
            ? words.outdatedText
            : `${words.gets(ready)} ${isPublished ? words.keepsAttempts : ''}`
        }
        confirmLabel={isOutdated ? words.takeIn : words.action}
        busy={step === 'publishing' || step === 'reloading' || changes.length > 0}
      >
        {!isOutdated && broken > 0 && <Callout kind="alert">{words.leavesOut(broken)}</Callout>}
        {changes.length > 0 && <Callout>{words.awaitsSaves}</Callout>}
      </AppDialog>
      <AppDialog
        {...answers}
        open={step === 'confirmingDiscard' || step === 'discarding'}
        title={discardLabel}
        text={words.discardText}
        confirmLabel={words.discardAction}
        busy={step === 'discarding'}
      />
    </>
  );
}
