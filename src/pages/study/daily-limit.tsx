import { Box } from '@chakra-ui/react';
import { SlidersHorizontal } from 'lucide-react';
import { useState } from 'react';
import { MAX_DAILY_LIMIT } from '#contract/plan-rules';
import { AppDialog } from '../../components/common/app-dialog';
import { Button } from '../../components/common/button';
import { CountField } from '../../components/study/count-field';
import { readCount } from '../../domain/study/count';
import { studyWords } from '../../messages/study';
import { useChangeLoad } from './use-change-load';
import { useStudy } from './use-study';

export function DailyLimit({ limit }: { limit: number }) {
  const words = studyWords.limit;
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const { mutate, isPending } = useChangeLoad(useStudy().study.setDailyLimit, words.failed);

  function open() {
    setTyped(String(limit));
    setOpen(true);
  }

  function save() {
    const wanted = readCount(typed, MAX_DAILY_LIMIT);
    if (wanted) mutate(wanted, { onSuccess: () => setOpen(false) });
  }

  return (
    <Box marginInlineStart="-3">
      <Button variant="ghost" size="sm" onClick={open}>
        <SlidersHorizontal aria-hidden />
        {words.current(limit)}
      </Button>
      <AppDialog
        open={isOpen}
        title={words.title}
        text={words.text}
        confirmLabel={words.save}
        busy={isPending}
        onConfirm={save}
        onCancel={() => setOpen(false)}
      >
        <CountField label={words.field} value={typed} most={MAX_DAILY_LIMIT} onChange={setTyped} />
      </AppDialog>
    </Box>
  );
}
