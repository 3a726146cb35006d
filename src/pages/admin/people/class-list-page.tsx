import { Flex, Heading, Text } from '@chakra-ui/react';
import { useState } from 'react';
import type { ClassList } from '#contract/people';
import { ClassListFile } from '../../../components/admin/people/class-list-file';
import { ListedStudents } from '../../../components/admin/people/listed-students';
import { RemarkList } from '../../../components/admin/remark-list';
import { AppDialog } from '../../../components/common/app-dialog';
import { Button } from '../../../components/common/button';
import { Callout } from '../../../components/common/callout';
import { Panel } from '../../../components/common/panel';
import { Placeholder } from '../../../components/common/placeholder';
import { ProgressBar } from '../../../components/common/progress-bar';
import { fetchPasswords, provideClassList } from '../../../effects/admin/class-list';
import { usePageMachine } from '../../../hooks/use-page-actor';
import { useRuntime } from '../../../hooks/use-runtime';
import { messages } from '../../../messages';
import { peopleWords } from '../../../messages/admin/people';
import { formatDate } from '../../../messages/format';
import { DownloadButton } from '../../shared/download-button';
import { LoadFailure } from '../../shared/load-failure';
import { AddingPage, Enrolment } from './adding-page';

export function ClassListPage() {
  const words = peopleWords.classList;
  const [snapshot, send] = usePageMachine(provideClassList(useRuntime()));
  const { list, problems, upload, failure } = snapshot.context;
  const closing = {
    isClosing: snapshot.matches('closing'),
    onClose: () => send({ type: 'close.requested' }),
  };

  function content() {
    if (snapshot.matches('notLoaded')) {
      return (
        <LoadFailure size="inline" error={failure} onRetry={() => send({ type: 'retried' })} />
      );
    }
    if (list?.stage === 'adding')
      return <Progress list={list} isOutOfTouch={failure !== null} {...closing} />;
    if (list?.stage === 'done') return <Passwords list={list} {...closing} />;
    if (!list && snapshot.matches('loading')) {
      return <Placeholder block height="7rem" />;
    }
    return (
      <>
        <ClassListFile
          file={upload?.file}
          previewed={list?.fileName}
          problems={problems}
          busy={snapshot.matches('uploading')}
          onChoose={(file, column) => send({ type: 'file.chosen', upload: { file, column } })}
        />
        {list && (
          <Preview
            list={list}
            busy={snapshot.matches('confirming')}
            onConfirm={(courses) => send({ type: 'list.confirmed', courses })}
            {...closing}
          />
        )}
      </>
    );
  }

  return (
    <AddingPage words={words}>
      {content()}
      <AppDialog
        open={snapshot.matches('warning')}
        title={words.finish}
        text={words.finishWarning}
        confirmLabel={words.finish}
        onConfirm={() => send({ type: 'close.confirmed' })}
        onCancel={() => send({ type: 'close.cancelled' })}
      />
    </AddingPage>
  );
}

interface StageProps {
  list: ClassList;
  isClosing: boolean;
  onClose: () => void;
}

function countsOf({ students }: ClassList) {
  const fresh = students.filter(({ isNew }) => isNew).length;
  return [fresh, students.length - fresh] as const;
}

function Preview(props: StageProps & { busy: boolean; onConfirm: (courses: string[]) => void }) {
  const { list, busy, isClosing, onClose, onConfirm } = props;
  const words = peopleWords.classList;
  const [courses, setCourses] = useState<string[]>([]);
  return (
    <Panel display="grid" gap="4">
      <div role="status">
        <Heading size="md">{words.preview(...countsOf(list))}</Heading>
        <Text textStyle="note">{words.previewHint}</Text>
      </div>
      {list.notes.length > 0 && (
        <Callout>
          <RemarkList remarks={list.notes} />
        </Callout>
      )}
      <ListedStudents students={list.students} last="account" />
      <Enrolment ticked={courses} onChange={setCourses} />
      <Flex justify="end" wrap="wrap" gap="2">
        <Button variant="outline" tone="neutral" busy={isClosing} onClick={onClose}>
          {messages.cancel}
        </Button>
        <Button busy={busy} onClick={() => onConfirm(courses)}>
          {words.confirm(list.total)}
        </Button>
      </Flex>
    </Panel>
  );
}

function Progress({
  list,
  isOutOfTouch,
  isClosing,
  onClose,
}: StageProps & { isOutOfTouch: boolean }) {
  const words = peopleWords.classList;
  return (
    <Panel display="grid" gap="3">
      <Flex align="baseline" justify="space-between" gap="3">
        <Heading size="md">{words.adding}</Heading>
        <Text>{words.progress(list.handled, list.total)}</Text>
      </Flex>
      <ProgressBar label={words.adding} value={list.handled / list.total} />
      <Text textStyle="note">{words.addingHint}</Text>
      {isOutOfTouch && <Callout kind="alert">{words.outOfTouch}</Callout>}
      {/* Not where Add was, or the second tap of two would stop it. */}
      <div>
        <Button variant="outline" tone="neutral" busy={isClosing} onClick={onClose}>
          {words.stop}
        </Button>
      </div>
    </Panel>
  );
}

function Passwords({ list, isClosing, onClose }: StageProps) {
  const words = peopleWords.classList;
  const runtime = useRuntime();
  const hasPasswords = list.students.some(({ password }) => password);
  return (
    <Panel display="grid" gap="4">
      <div role="status">
        <Heading size="md">{words.done(...countsOf(list))}</Heading>
        {hasPasswords && <Text textStyle="note">{words.handOut(formatDate(list.expiresAt))}</Text>}
      </div>
      <Flex wrap="wrap" gap="2">
        {hasPasswords && (
          <DownloadButton obtain={(signal) => fetchPasswords(runtime, signal)}>
            {words.download}
          </DownloadButton>
        )}
        <Button variant="outline" tone="neutral" busy={isClosing} onClick={onClose}>
          {words.finish}
        </Button>
      </Flex>
      {list.total > 0 && <ListedStudents students={list.students} last="password" />}
    </Panel>
  );
}
