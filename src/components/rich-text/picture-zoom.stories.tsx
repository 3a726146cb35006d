import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { framed } from '../../stories/frames';
import { portrait } from '../../stories/pictures';
import { PictureZoom } from './picture-zoom';

const meta = {
  title: 'Common/PictureZoom',
  component: PictureZoom,
  args: { src: portrait, description: 'A portrait', onClose: fn() },
  parameters: framed(560),
} satisfies Meta<typeof PictureZoom>;
export default meta;
type Story = StoryObj<typeof meta>;

export const Fitted: Story = {};
export const CloseUp: Story = {
  play: async ({ userEvent }) => {
    await userEvent.click(await screen.findByRole('button', { name: 'Zoom in' }));
    await expect(screen.getByRole('button', { name: 'Zoom out' })).toBeInTheDocument();
  },
};
export const AwaitingWholePicture: Story = { args: { whole: 'loading' } };
export const WholePictureFailed: Story = {
  args: { whole: 'failed' },
  play: async () => {
    await expect(await screen.findByText(/This is a smaller copy/)).toBeInTheDocument();
  },
};
