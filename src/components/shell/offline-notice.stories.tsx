import type { Meta, StoryObj } from '@storybook/react-vite';
import { framed } from '../../stories/frames';
import { OfflineNotice } from './offline-notice';

const meta = {
  title: 'Shell/OfflineNotice',
  component: OfflineNotice,
  args: { isOffline: true },
  parameters: framed(120),
} satisfies Meta<typeof OfflineNotice>;
export default meta;

export const Offline: StoryObj<typeof meta> = {};
