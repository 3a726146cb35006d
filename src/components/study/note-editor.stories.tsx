import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { NoteEditor } from './note-editor';

const meta = {
  title: 'Study/NoteEditor',
  component: NoteEditor,
  args: { value: '', state: 'unchanged', onChange: fn(), onSave: fn(), onKeep: fn() },
} satisfies Meta<typeof NoteEditor>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const OnThisDeviceOnly: Story = {
  args: { value: 'Think of the surgical neck.', state: 'deviceOnly' },
};

export const ChangedElsewhere: Story = {
  args: { value: 'Think of the surgical neck.', theirs: 'Test the badge area for sensation.' },
};

export const Saving: Story = { args: { value: 'Think of the surgical neck.', state: 'saving' } };

export const Saved: Story = { args: { value: 'تذكّر عنق العضد الجراحي.', state: 'saved' } };
