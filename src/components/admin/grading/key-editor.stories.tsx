import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { nerve, pressure, roots } from '../../../stories/grading';
import { KeyEditor } from './key-editor';

const meta = {
  title: 'Administration/Grading/KeyEditor',
  component: KeyEditor,
  args: { question: nerve, value: nerve.right, onChange: fn() },
} satisfies Meta<typeof KeyEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Numbers: Story = { args: { question: pressure, value: pressure.right } };

export const Parts: Story = { args: { question: roots, value: roots.right } };
