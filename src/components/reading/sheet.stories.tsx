import type { Meta, StoryObj } from '@storybook/react-vite';
import { longHtml } from '../../stories/texts';
import { Sheet, SheetSkeleton } from './sheet';

const meta = {
  title: 'Reading/Sheet',
  component: Sheet,
  subcomponents: { SheetSkeleton },
  args: { title: 'A case of chest pain', note: 'For the third practical', html: longHtml },
} satisfies Meta<typeof Sheet>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loaded: Story = {};

export const Loading: Story = { render: () => <SheetSkeleton /> };
