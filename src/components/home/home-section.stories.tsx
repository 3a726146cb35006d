import type { Meta, StoryObj } from '@storybook/react-vite';
import { CalendarCheck } from 'lucide-react';
import { fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import { FailureLine, HomeSection, QuietLine, RowsSkeleton } from './home-section';

const meta = {
  title: 'Home/HomeSection',
  component: HomeSection,
  subcomponents: { FailureLine, QuietLine, RowsSkeleton },
  args: {
    title: 'Up next',
    aside: 'Full agenda',
    to: paths.agenda,
    children: <RowsSkeleton count={3} />,
  },
} satisfies Meta<typeof HomeSection>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loading: Story = {};

export const Empty: Story = {
  args: { children: <QuietLine icon={CalendarCheck} text="Nothing is due today." /> },
};

export const Failed: Story = {
  args: { children: <FailureLine text="This part could not be loaded." onRetry={fn()} /> },
};
