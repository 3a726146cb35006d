import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { SavedOnlyNote } from './saved-only-note';

const meta = {
  title: 'Study/SavedOnlyNote',
  component: SavedOnlyNote,

  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof SavedOnlyNote>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
