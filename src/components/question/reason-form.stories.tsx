import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ReasonForm } from './reason-form';

const meta = {
  title: 'Question/ReasonForm',
  component: ReasonForm,
  args: { value: 'The lecture says axillary.', onChange: fn(), onSend: fn(), onCancel: fn() },
} satisfies Meta<typeof ReasonForm>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
