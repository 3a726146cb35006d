import type { Meta, StoryObj } from '@storybook/react-vite';
import { PageSpinner } from './page-spinner';
import { Panel } from './panel';

const meta = {
  title: 'Common/PageSpinner',
  component: PageSpinner,
  args: { type: 'ripple', overlay: false },
  argTypes: { type: { control: 'inline-radio', options: ['ripple', 'bars', 'dots'] } },
  decorators: [
    (Spinning) => (
      <Panel position="relative" minHeight="12rem">
        <Spinning />
      </Panel>
    ),
  ],
} satisfies Meta<typeof PageSpinner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InPlaceOfAPage: Story = {};

export const Overlay: Story = { args: { type: 'dots', overlay: true } };
