import type { Meta, StoryObj } from '@storybook/react-vite';
import { report } from '../../../stories/grading';
import { ReasonList } from './reason-list';

const meta = {
  title: 'Administration/Grading/ReasonList',
  component: ReasonList,
  args: { reasons: report.reasons },
} satisfies Meta<typeof ReasonList>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
