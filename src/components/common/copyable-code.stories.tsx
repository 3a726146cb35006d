import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../stories/frames';
import { CopyableCode } from './copyable-code';

const meta = {
  title: 'Common/CopyableCode',
  component: CopyableCode,
  args: { code: 'kmtp-4w7r-x2c9' },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof CopyableCode>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
