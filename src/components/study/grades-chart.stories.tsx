import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { inArabic, onPhone } from '../../stories/frames';
import { gradesOf } from '../../stories/study';
import { GradesChart } from './grades-chart';

const meta = {
  title: 'Study/GradesChart',
  component: GradesChart,
  args: { grades: gradesOf(9) },
} satisfies Meta<typeof GradesChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Several: Story = {};

export const One: Story = { args: { grades: gradesOf(1) } };

export const AsATable: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByText('Show as a table'));
    await expect(canvas.getAllByRole('row')).toHaveLength(10);
  },
};

export const ManyOnAPhone: Story = { ...onPhone, args: { grades: gradesOf(80) } };

export const ArabicInterface: Story = inArabic;
