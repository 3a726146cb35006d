import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { sampleCourse } from '../../stories/catalogue';
import { PageTitle } from '../common/page-title';
import { ErrorBoundary } from './error-boundary';

function BrokenPage(): never {
  throw new Error('This story fails on purpose.');
}

const meta = {
  title: 'Shell/ErrorBoundary',
  component: ErrorBoundary,
  args: { onReload: fn(), children: <PageTitle title={sampleCourse.name} /> },
} satisfies Meta<typeof ErrorBoundary>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Working: Story = {};

export const Failed: Story = {
  args: { children: <BrokenPage /> },
  parameters: { logsError: true },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Reload' }));
    await expect(args.onReload).toHaveBeenCalledOnce();
  },
};
