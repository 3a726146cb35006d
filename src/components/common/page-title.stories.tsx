import type { Meta, StoryObj } from '@storybook/react-vite';
import { paths } from '../../domain/paths';
import { sampleCourse } from '../../stories/catalogue';
import { onPhone } from '../../stories/frames';
import { arabicHtml, arabicName, longName } from '../../stories/texts';
import { RichText } from '../rich-text/rich-text';
import { PageTitle, PageTitleSkeleton } from './page-title';

const trail = (...labels: string[]) =>
  labels.map((label) => ({ label, to: paths.category(label) }));

const meta = {
  title: 'Common/PageTitle',
  component: PageTitle,
  subcomponents: { PageTitleSkeleton },
  args: {
    title: sampleCourse.name,
    description: sampleCourse.summary,
    backLinks: trail('Home', 'First Year', 'First Semester'),
  },
  parameters: { isWide: true },
} satisfies Meta<typeof PageTitle>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithBreadcrumb: Story = {};

export const OneWayBack: Story = {
  args: { description: undefined, backLinks: trail('Back To Quiz') },
};

export const TitleOnly: Story = { args: { description: undefined, backLinks: [] } };

export const Arabic: Story = {
  args: {
    title: arabicName,
    description: <RichText html={arabicHtml} />,
    backLinks: trail('Home', 'الفرقة الأولى'),
  },
};

export const PhoneLongText: Story = {
  ...onPhone,
  args: { title: longName, backLinks: trail('Home', longName, 'First Semester') },
};

export const Loading: Story = { render: () => <PageTitleSkeleton /> };
