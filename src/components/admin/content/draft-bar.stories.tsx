import type { Meta, StoryObj } from '@storybook/react-vite';
import { inColumn } from '../../../stories/frames';
import { Button } from '../../common/button';
import { DraftBar } from './draft-bar';

const meta = {
  title: 'Administration/Content/DraftBar',
  component: DraftBar,
  args: { outbox: 'waiting', children: <Button>Next problem</Button> },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof DraftBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Offline: Story = {};
