import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadAdminWords } from '../../../messages/admin/frame';
import { loadPeopleWords } from '../../../messages/admin/people';
import { remarks } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { ClassListFile } from './class-list-file';

const meta = {
  title: 'Administration/People/ClassListFile',
  component: ClassListFile,
  args: { problems: [], onChoose: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadAdminWords, loadPeopleWords],
} satisfies Meta<typeof ClassListFile>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Refused: Story = { args: { file: new File([], 'class.xlsx'), problems: remarks } };
