import { Flex, Stack, Text } from '@chakra-ui/react';
import { RefreshCw } from 'lucide-react';
import type { ImportProgress } from '#contract/study';
import { studyWords } from '../../messages/study';
import { Button } from '../common/button';
import { ProgressBar } from '../common/progress-bar';

interface ImportStatusProps {
  busy: boolean;
  progress: ImportProgress | null;
  /** Why the import stopped. */
  failure?: string;
  onCheck: () => void;
}

/** How far Study has got with reading the student's quizzes. */
export function ImportStatus({ busy, progress, failure, onCheck }: ImportStatusProps) {
  const words = studyWords.importing;
  const { total = 0, waiting = 0, failed = 0 } = progress ?? {};

  function describe(): string {
    if (busy) return progress ? words.progress(total - waiting, total) : words.busy;
    if (failure) return words.failed(failure);
    return failed > 0 ? words.someFailed(failed) : words.done;
  }

  return (
    <Stack gap="1">
      <Flex align="center" justify="space-between" gap="3">
        <Text role="status" aria-busy={busy} textStyle="note">
          {describe()}
        </Text>
        <Button variant="ghost" size="sm" busy={busy} onClick={onCheck}>
          {!busy && <RefreshCw aria-hidden />}
          {words.again}
        </Button>
      </Flex>
      {busy && waiting > 0 && <ProgressBar label={words.busy} value={1 - waiting / total} />}
    </Stack>
  );
}
