import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { FileInput } from './file-input';

const meta = {
  title: 'Administration/FileInput',
  component: FileInput,
  args: { 'aria-label': 'Choose a file', hidden: false, onChoose: fn() },
} satisfies Meta<typeof FileInput>;
export default meta;

export const Shown: StoryObj<typeof meta> = {};
