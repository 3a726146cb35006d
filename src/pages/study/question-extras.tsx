import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { Question } from '#contract/questions';
import type { StudyQuestion } from '#contract/study';
import { provideReactions } from '../../effects/study/practice';
import { refreshLists } from '../../effects/study/tools';
import { usePageMachine } from '../../hooks/use-page-actor';
import { InteractionBar } from '../../components/question/interaction-bar';
import { NoteEditor } from '../../components/study/note-editor';
import { toFailure } from '../../domain/failure';
import { shownTallies } from '../../machines/reactions.machine';
import { messages } from '../../messages';
import { studyWords } from '../../messages/study';
import { useStudy } from './use-study';

export function Reactions({ question }: { question: Question }) {
  const [snapshot, send] = usePageMachine(provideReactions(useStudy()), {
    questionId: question._id,
    profile: question.interactionProfile,
  });
  return (
    <InteractionBar
      tallies={shownTallies(snapshot.context)}
      onReact={(reaction) => send({ type: 'reaction.clicked', reaction })}
    />
  );
}

export function Note({ studied: { question, note } }: { studied: StudyQuestion }) {
  const tools = useStudy();
  const [typed, setTyped] = useState<string>();
  const { mutate, variables, isPending, isSuccess, isError } = useMutation({
    mutationFn: (text: string) => tools.study.saveNote(question._id, text),
    // One at a time, so that a slow save cannot overwrite a newer one.
    scope: { id: `note:${question._id}` },
    onSuccess: () => refreshLists(tools),
    onError(error) {
      const reason = messages.errors.reason(toFailure(error));
      tools.notify({ type: 'error', text: studyWords.question.noteFailed(reason) });
    },
  });
  const value = typed ?? note;
  const isChanged = isError || value !== (variables ?? note);
  const settled = isSuccess ? 'saved' : 'unchanged';
  return (
    <NoteEditor
      value={value}
      state={isChanged ? 'changed' : isPending ? 'saving' : settled}
      onChange={setTyped}
      onSave={() => isChanged && mutate(value)}
    />
  );
}
