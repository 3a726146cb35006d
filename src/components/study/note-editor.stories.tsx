import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { NoteEditor } from './note-editor';

const meta = {
  title: 'Study/NoteEditor',
  component: NoteEditor,
  args: { value: '', state: 'unchanged', onChange: fn(), onSave: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof NoteEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Changed: Story = { args: { value: 'Think of the surgical neck.', state: 'changed' } };

export const Saving: Story = { args: { value: 'Think of the surgical neck.', state: 'saving' } };

export const Saved: Story = { args: { value: 'تذكّر عنق العضد الجراحي.', state: 'saved' } };
