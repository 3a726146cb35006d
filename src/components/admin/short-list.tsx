import { Stack } from '@chakra-ui/react';
import { useState, type ReactNode } from 'react';
import { adminWords } from '../../messages/admin/frame';
import { Button } from '../common/button';

const SHOWN_FIRST = 8;

interface ShortListProps<Item> {
  items: Item[];
  children: (shown: Item[]) => ReactNode;
}

/** The first few of a list that may be long, and the rest on request. */
export function ShortList<Item>({ items, children }: ShortListProps<Item>) {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? items : items.slice(0, SHOWN_FIRST);
  return (
    <Stack gap="2">
      {children(shown)}
      {shown.length < items.length && (
        <Button variant="ghost" size="sm" onClick={() => setWhole(true)}>
          {adminWords.showAll(items.length)}
        </Button>
      )}
    </Stack>
  );
}
