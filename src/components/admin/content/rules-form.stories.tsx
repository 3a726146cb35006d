import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { draft } from '../../../stories/content';
import { inColumn } from '../../../stories/frames';
import { RulesForm } from './rules-form';

const meta = {
  title: 'Administration/Content/RulesForm',
  component: RulesForm,
  args: { id: 'rules', rules: draft.rules, wrong: 'closes', onChange: fn(), onSubmit: fn() },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof RulesForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Refused: Story = {};
