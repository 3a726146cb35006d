import type { Meta, StoryObj } from '@storybook/react-vite';
import { Name } from './name';

const meta = {
  title: 'Common/Name',
  component: Name,
  args: { children: 'The Na+/K+ pump' },
} satisfies Meta<typeof Name>;
export default meta;

type Story = StoryObj<typeof meta>;

export const English: Story = {};

export const ArabicWithLatinTerm: Story = { args: { children: 'مضخة Na+/K+ في غشاء الخلية' } };
