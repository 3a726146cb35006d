import { Text } from '@chakra-ui/react';
import { shallowEqual, useSelector } from '@xstate/react';
import { useState } from 'react';
import type { StudyQuestion } from '#contract/study';
import { Callout } from '../../components/common/callout';
import { TextLink } from '../../components/common/text-link';
import { NoteEditor } from '../../components/study/note-editor';
import { shownNote } from '../../domain/annotations';
import { studyPaths } from '../../domain/study/filter';
import { useAnnotations, useAnnotationSync } from '../../hooks/use-annotations';
import { annotationWords } from '../../messages/annotations';

export function Note({ studied }: { studied: StudyQuestion }) {
  const questionId = studied.question._id;
  const { sync, kept, isStalled } = useAnnotations(questionId);
  const [editedId, setEditedId] = useState<string>();
  const unsent = kept?.unsentNote;
  if (unsent && editedId !== questionId) setEditedId(questionId);
  const { text, revision } = shownNote(
    { text: studied.note, revision: studied.noteRevision ?? 0 },
    kept,
  );
  const type = (typed: string) =>
    sync.send({ type: 'note.typed', questionId, note: { text: typed, revision } });

  function state() {
    if (!unsent) return editedId === questionId ? 'saved' : 'unchanged';
    if (unsent.isRefused) return 'refused';
    return isStalled ? 'deviceOnly' : 'saving';
  }

  function save() {
    if (unsent?.isRefused) type(text);
    sync.send({ type: 'save.requested' });
  }

  return (
    <NoteEditor
      value={text}
      state={state()}
      theirs={unsent?.theirs?.text}
      onChange={type}
      onSave={save}
      onKeep={(keep) => sync.send({ type: 'conflict.resolved', questionId, keep })}
    />
  );
}

/** A conflict is often found when the student has left its question. */
export function NoteConflicts() {
  const words = annotationWords();
  const questionIds = useSelector(
    useAnnotationSync(),
    ({ context: { questions } }) =>
      Object.keys(questions).filter((id) => questions[id]?.unsentNote?.theirs),
    shallowEqual,
  );
  return questionIds.map((id) => (
    <Callout key={id}>
      <Text>{words.conflictWaiting}</Text>
      <TextLink to={studyPaths.question(id, {})} fontWeight="medium">
        {words.choose}
      </TextLink>
    </Callout>
  ));
}
