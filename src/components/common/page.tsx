import { Heading, Stack } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { column } from '../../theme/styles';
import { classesOf } from '../../theme/system';

const page = { ...column, gap: { base: '6', sm: '8' }, marginInline: 'auto' };
const classes = classesOf({
  reading: { ...page, maxWidth: 'reading' },
  page: { ...page, maxWidth: 'page' },
});

interface PageProps {
  /** `reading` is a column of about 70 characters. */
  width?: 'reading' | 'page';
  children: ReactNode;
}

export function Page({ width = 'page', children }: PageProps) {
  return <div className={classes[width]}>{children}</div>;
}

export function PageSection({ title, children }: { title: string; children: ReactNode }) {
  const headingId = useId();
  return (
    <Stack as="section" aria-labelledby={headingId} gap="3">
      <Heading id={headingId}>{title}</Heading>
      {children}
    </Stack>
  );
}
