import { Heading, Stack } from '@chakra-ui/react';
import { useId, type ReactNode } from 'react';
import { Panel } from '../common/panel';

/** A titled group of a form's controls. */
export function FormPart({ title, children }: { title: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <Panel role="group" aria-labelledby={titleId} density="snug">
      <Stack gap="3">
        <Heading id={titleId}>{title}</Heading>
        {children}
      </Stack>
    </Panel>
  );
}
