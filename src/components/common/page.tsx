import { Heading, Stack } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';

interface PageProps {
  /** `reading` is a column of about 70 characters. */
  width?: 'reading' | 'page';
  children: ReactNode;
}

export function Page({ width = 'page', children }: PageProps) {
  return (
    <Stack gap={{ base: '6', sm: '8' }} maxWidth={width} marginInline="auto">
      {children}
    </Stack>
  );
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
