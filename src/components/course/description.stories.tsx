import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { longHtml } from '../../stories/texts';
import { Description } from './description';

const meta = {
  title: 'Course/Description',
  component: Description,
  args: { html: longHtml.repeat(2) },
} satisfies Meta<typeof Description>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Long: Story = {
  play: async ({ canvas, canvasElement, userEvent }) => {
    const more = await canvas.findByRole('button', { name: 'Show more' });
    const folded = canvasElement.offsetHeight;
    await userEvent.click(more);
    await expect(canvasElement.offsetHeight).toBeGreaterThan(folded * 1.5);
    await userEvent.click(canvas.getByRole('button', { name: 'Show less' }));
    await expect(canvasElement.offsetHeight).toBe(folded);
  },
};

export const Short: Story = { args: { html: '<p>The heart, lungs and kidneys.</p>' } };
