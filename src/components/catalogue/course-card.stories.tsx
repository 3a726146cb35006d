import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen } from 'storybook/test';
import { sampleCourse } from '../../stories/catalogue';
import { framed, inColumn } from '../../stories/frames';
import { arabicHtml, arabicName, longHtml, longName } from '../../stories/texts';
import { CourseCard } from './course-card';

const unavailable = { course: { ...sampleCourse, enrolled: false, enrollable: false } };

const meta = {
  title: 'Catalogue/CourseCard',
  component: CourseCard,
  args: { course: sampleCourse },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof CourseCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Enrolled: Story = {};

export const NotEnrolled: Story = { args: { course: { ...sampleCourse, enrolled: false } } };

export const Unavailable: Story = { args: unavailable };

export const UnavailableWithTooltip: Story = {
  args: unavailable,
  parameters: framed(260),
  play: async ({ userEvent }) => {
    await userEvent.tab();
    await expect(await screen.findByRole('tooltip')).toHaveTextContent(
      'This course is currently unavailable',
    );
  },
};

export const LongText: Story = {
  args: { course: { ...sampleCourse, name: longName, summary: longHtml } },
};

export const Arabic: Story = {
  args: { course: { ...sampleCourse, name: arabicName, summary: arabicHtml } },
};
