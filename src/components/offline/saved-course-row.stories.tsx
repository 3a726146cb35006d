import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { itemKey, type SavedCourse } from '../../domain/offline';
import { offlineWords } from '../../messages/offline';
import { inArabic } from '../../stories/frames';
import { offlineItems } from '../../stories/offline';
import { SavedCourseRow } from './saved-course-row';

const withSaved = (count: number): SavedCourse => ({
  _id: 'physiology',
  name: 'Physiology',
  items: offlineItems,
  checkedAt: 0,
  isUnderWay: false,
  receipts: Object.fromEntries(
    offlineItems
      .slice(0, count)
      .map((item) => [itemKey(item), { version: item.version, size: item.size ?? 0 }]),
  ),
});

const meta = {
  title: 'Lectures/SavedCourseRow',
  component: SavedCourseRow,
  args: {
    course: withSaved(1),
    activity: 'resting',
    received: 0,
    onPause: fn(),
    onResume: fn(),
    onRemove: fn(),
  },
} satisfies Meta<typeof SavedCourseRow>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Saving: Story = {
  args: { activity: 'saving', received: 1_000_000 },
  play: ({ canvas }) => expect(canvas.getByText('9.2 MB of 10.7 MB')).toBeVisible(),
};

export const WaitingForTheNetwork: Story = { args: { activity: 'waiting' } };

export const DeviceFull: Story = {
  render: (args) => <SavedCourseRow {...args} problem={offlineWords().full} />,
};

export const SavedInAList: Story = { args: { course: withSaved(3), to: '/courses/physiology' } };

export const ArabicPartlySaved: Story = inArabic;
