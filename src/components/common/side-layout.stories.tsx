import type { Meta, StoryObj } from '@storybook/react-vite';
import { onDesktop, onPhone } from '../../stories/frames';
import { Panel } from './panel';
import { SideLayout } from './side-layout';

const meta = {
  title: 'Common/SideLayout',
  component: SideLayout,
  args: { side: 'The side', children: 'The main part' },
  render: ({ side, children }) => (
    <SideLayout side={<Panel>{side}</Panel>}>
      <Panel>{children}</Panel>
    </SideLayout>
  ),
  parameters: { isWide: true },
} satisfies Meta<typeof SideLayout>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Wide: Story = onDesktop;

export const Phone: Story = onPhone;
