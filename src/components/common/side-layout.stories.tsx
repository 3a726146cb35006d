import type { Meta, StoryObj } from '@storybook/react-vite';
import { onDesktop, onPhone } from '../../stories/frames';
import { Panel } from './panel';
import { SideLayout } from './side-layout';

const meta = {
  title: 'Common/SideLayout',
  component: SideLayout,
  args: { side: <Panel>The side</Panel>, children: <Panel>The main part</Panel> },
} satisfies Meta<typeof SideLayout>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Wide: Story = onDesktop;

export const Phone: Story = onPhone;
