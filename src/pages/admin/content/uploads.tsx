import { Navigate } from 'react-router-dom';
import type { CourseContent } from '#contract/content';
import { MAX_UPLOAD_BYTES } from '#contract/content-rules';
import { UploadPanel, UploadStatus } from '../../../components/admin/content/upload-panel';
import { Button } from '../../../components/common/button';
import { newId } from '../../../domain/admin/new-id';
import { contentPaths } from '../../../domain/admin/content/paths';
import type { Failure } from '../../../domain/failure';
import { provideUpload } from '../../../effects/admin/content/upload';
import { usePageMachine } from '../../../hooks/use-page-actor';
import { messages } from '../../../messages';
import { contentWords } from '../../../messages/admin/content';
import { formatFileSize } from '../../../messages/format';
import { useContent } from './use-content';

export function reasonFor(failure: Failure): string {
  const problems: Partial<Record<string, string>> = contentWords.problems;
  return problems[failure.textParam('problem') ?? ''] ?? messages.errors.reason(failure);
}

export function Uploads({ course }: { course: CourseContent }) {
  const words = contentWords.upload;
  const [state, send] = usePageMachine(provideUpload(useContent(), course._id));
  const { queue, sent, failure, draft } = state.context;
  if (state.matches('drafted') && draft) return <Navigate to={contentPaths.draft(draft)} />;

  function status() {
    const [upload] = queue;
    if (!upload) return undefined;
    const { name, size } = upload.file;
    const file = { name, more: queue.length - 1 };
    const skip = (
      <Button size="sm" variant="outline" tone="neutral" onClick={() => send({ type: 'skipped' })}>
        {messages.cancel}
      </Button>
    );
    const stopped = (
      text: string,
      label: string,
      type: 'retried' | 'replace.chosen' | 'quiz.chosen',
    ) => (
      <UploadStatus {...file} text={text}>
        {skip}
        {label && (
          <Button size="sm" onClick={() => send({ type })}>
            {label}
          </Button>
        )}
      </UploadStatus>
    );

    if (state.matches('waiting')) return stopped(words.waiting, messages.tryAgain, 'retried');
    if (state.matches('askingToReplace'))
      return stopped(words.nameTaken, words.replace, 'replace.chosen');
    if (state.matches('offeringQuiz'))
      return stopped(words.holdsKeys, contentWords.course.makeQuiz, 'quiz.chosen');
    if (state.matches('refused') && failure) {
      const text =
        size > MAX_UPLOAD_BYTES
          ? words.tooLarge(formatFileSize(MAX_UPLOAD_BYTES))
          : reasonFor(failure);
      const isFinal = failure.is('request_too_large', 'paper_unreadable', 'name_refused');
      return stopped(text, isFinal ? '' : messages.tryAgain, 'retried');
    }
    if (state.matches('filing')) {
      return (
        <UploadStatus
          {...file}
          progress={null}
          text={upload.purpose === 'paper' ? words.reading : words.adding}
        />
      );
    }
    return (
      <UploadStatus {...file} progress={sent / size} text={words.sending}>
        {skip}
      </UploadStatus>
    );
  }

  return (
    <UploadPanel
      sections={course.hasOwnFolder ? course.sections.map(({ name }) => name) : undefined}
      status={status()}
      onChoose={(files, purpose, section) =>
        send({
          type: 'chosen',
          uploads: files.map((file) => ({ id: newId(), file, purpose, section })),
        })
      }
    />
  );
}
