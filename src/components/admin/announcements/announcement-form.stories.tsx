import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { draftOf, newDraft } from '../../../domain/admin/announcements';
import { announcement, courses } from '../../../stories/administration';
import { AnnouncementForm } from './announcement-form';

const meta = {
  title: 'Administration/Announcements/AnnouncementForm',
  component: AnnouncementForm,
  args: { draft: newDraft(), courses, onChange: fn(), onSubmit: fn(), onCancel: fn() },
} satisfies Meta<typeof AnnouncementForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const ConflictOnMoodle: Story = {
  args: { draft: draftOf(announcement), isConflicted: true, search: { value: '', onChange: fn() } },
};
