import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { nerveFields } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { ChoiceFields } from './choice-fields';

const meta = {
  title: 'Administration/Content/ChoiceFields',
  component: ChoiceFields,
  args: {
    fields: { ...nerveFields, type: 'shortanswer', choices: nerveFields.choices.slice(0, 1) },
    onChange: fn(),
    onFocus: fn(),
  },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof ChoiceFields>;
export default meta;

type Story = StoryObj<typeof meta>;

export const AcceptedAnswers: Story = {};
