import { Flex, Heading } from '@chakra-ui/react';
import { useId, type ComponentProps, type ReactNode } from 'react';
import { Panel } from './panel';

interface TitledPanelProps extends Omit<ComponentProps<typeof Panel>, 'title'> {
  title: ReactNode;
  /** These stand before and after the title. */
  icon?: ReactNode;
  badge?: ReactNode;
}

/** A panel that its heading names, with its content in a column. */
export function TitledPanel({ title, icon, badge, children, ...panel }: TitledPanelProps) {
  const titleId = useId();
  return (
    <Panel as="section" aria-labelledby={titleId} stacked {...panel}>
      <Flex align={icon ? 'center' : 'baseline'} gap="3">
        {icon}
        <Heading id={titleId} flex="1">
          {title}
        </Heading>
        {badge}
      </Flex>
      {children}
    </Panel>
  );
}
