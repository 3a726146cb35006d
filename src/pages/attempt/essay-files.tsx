import { useEffect, useEffectEvent, useMemo } from 'react';
import { isAmong, type EssayFile, type FileRules } from '#contract/essay-rules';
import type { Answer } from '#contract/questions';
import { AttachedFiles } from '../../components/question/answers/rich-essay/attached-files';
import { PictureZoom } from '../../components/rich-text/picture-zoom';
import { essayIn } from '../../domain/essays';
import type { SaveState } from '../../domain/outbox';
import { provideAttaching } from '../../effects/attaching';
import { usePageMachine } from '../../hooks/use-page-actor';
import { useRuntime } from '../../hooks/use-runtime';

interface EssayFilesProps {
  attemptId: string;
  slot: number;
  rules: FileRules;
  answer: Answer | null;
  /** What the platform has confirmed. */
  saved: Answer | null;
  saveState: SaveState;
  locked: boolean;
  onChange: (answer: Answer) => void;
}

/** A file is part of its essay's answer, so adding or removing one is a change like any other. */
export function EssayFiles(props: EssayFilesProps) {
  const { attemptId, slot, rules, saveState, locked, onChange } = props;
  const { api } = useRuntime();
  const [state, send, actor] = usePageMachine(useMemo(() => provideAttaching({ api }), [api]));
  const { problems, picture, opening } = state.context;
  const { html, files } = essayIn(props.answer);
  const saved = essayIn(props.saved).files;
  const change = (next: EssayFile[]) => onChange({ composed: { html, files: next } });

  // The student may have typed on while a photo was being shrunk.
  const add = useEffectEvent((added: EssayFile[]) => {
    if (added.length > 0) change([...files, ...added]);
  });
  useEffect(() => {
    const listening = actor.on('files.added', ({ added }) => add(added));
    return () => listening.unsubscribe();
  }, [actor]);

  return (
    <>
      <AttachedFiles
        files={files.map((file) => ({ file, state: isAmong(saved, file) ? 'saved' : saveState }))}
        rules={rules}
        locked={locked}
        isPreparing={state.matches('preparing')}
        opening={state.matches('opening') ? opening?.file.name : undefined}
        problems={problems}
        onChoose={(chosen) =>
          send({ type: 'files.chosen', choice: { chosen, rules, attached: files, saved } })
        }
        onOpen={(file) => send({ type: 'open.requested', address: { attemptId, slot, file } })}
        onRemove={(file) => {
          send({ type: 'file.removed' });
          change(files.filter((other) => other !== file));
        }}
      />
      {picture && <PictureZoom {...picture} onClose={() => send({ type: 'picture.closed' })} />}
    </>
  );
}
