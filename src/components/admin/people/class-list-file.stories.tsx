import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { remarks } from '../../../stories/administration';
import { ClassListFile } from './class-list-file';

const meta = {
  title: 'Administration/People/ClassListFile',
  component: ClassListFile,
  args: { problems: [], onChoose: fn() },
} satisfies Meta<typeof ClassListFile>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Refused: Story = { args: { file: new File([], 'class.xlsx'), problems: remarks } };
