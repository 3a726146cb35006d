import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleSection } from '../../stories/catalogue';
import { EmptySections } from './empty-sections';

const meta = {
  title: 'Course/EmptySections',
  component: EmptySections,
  args: {
    sections: ['Week 11', 'Week 12'].map((name) => ({
      ...sampleSection,
      _id: name,
      displayName: name,
    })),
  },
} satisfies Meta<typeof EmptySections>;
export default meta;

export const Unfolded: StoryObj<typeof meta> = {
  play: ({ canvas, userEvent }) => userEvent.click(canvas.getByText('2 empty sections')),
};
