import type { Meta, StoryObj } from '@storybook/react-vite';
import { TitledPanel } from './titled-panel';

const meta = {
  title: 'Common/TitledPanel',
  component: TitledPanel,
  args: { title: 'By topic', children: 'Upper limb' },
} satisfies Meta<typeof TitledPanel>;
export default meta;

export const Usual: StoryObj<typeof meta> = {};
