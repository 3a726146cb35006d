import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn } from '../../../stories/frames';
import { UploadPanel, UploadStatus } from './upload-panel';

const meta = {
  title: 'Administration/Content/UploadPanel',
  component: UploadPanel,
  subcomponents: { UploadStatus },
  args: { sections: ['Upper limb', 'Thorax'], onChoose: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof UploadPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Uploading: Story = {
  args: {
    status: <UploadStatus name="Brachial plexus.pdf" text="Uploading…" progress={0.4} more={2} />,
  },
};
