import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleCategory } from '../../stories/catalogue';
import { inColumn } from '../../stories/frames';
import { arabicHtml } from '../../stories/texts';
import { CategoryCard } from './category-card';

const meta = {
  title: 'Catalogue/CategoryCard',
  component: CategoryCard,
  args: { category: sampleCategory },
  decorators: [inColumn('20rem')],
} satisfies Meta<typeof CategoryCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Year: Story = {};

export const Nested: Story = {
  args: {
    category: { ...sampleCategory, displayName: 'First Semester', parent: 'year-1', children: [] },
  },
};

export const Empty: Story = {
  args: { category: { ...sampleCategory, displayDescription: '', children: [], courses: [] } },
};

export const Arabic: Story = {
  args: {
    category: { ...sampleCategory, displayName: 'الفرقة الأولى', displayDescription: arabicHtml },
  },
};
