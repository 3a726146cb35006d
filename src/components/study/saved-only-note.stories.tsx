import type { Meta, StoryObj } from '@storybook/react-vite';
import { SavedOnlyNote } from './saved-only-note';

const meta = {
  title: 'Study/SavedOnlyNote',
  component: SavedOnlyNote,
} satisfies Meta<typeof SavedOnlyNote>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
