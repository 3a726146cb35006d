import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { paths } from '../../domain/paths';
import { sampleSection } from '../../stories/catalogue';
import { onPhone } from '../../stories/frames';
import { arabicHtml, arabicName, longName } from '../../stories/texts';
import { CourseSection, CourseSectionsSkeleton, NotAvailableBadge } from './course-section';
import { ModuleRow } from './module-row';

const meta = {
  title: 'Catalogue/CourseSection',
  component: CourseSection,
  subcomponents: { NotAvailableBadge, CourseSectionsSkeleton },
  args: {
    section: sampleSection,
    renderModule: ({ _id, type, displayName, available }) => (
      <ModuleRow type={type} name={displayName} available={available} to={paths.quiz(_id)} />
    ),
  },
} satisfies Meta<typeof CourseSection>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithModules: Story = {};

export const SummaryRepeatsTheName: Story = {
  args: { section: { ...sampleSection, displaySummary: '<p>Circulation</p>' } },
};

export const Empty: Story = {
  args: { section: { ...sampleSection, displaySummary: '', modules: [] } },
};

export const NotAvailable: Story = {
  args: { section: { ...sampleSection, available: false, modules: [] } },
  async play({ canvas }) {
    const section = canvas.getByText('Not available').closest('section');
    await expect(section).toHaveStyle({
      backgroundColor: 'rgba(0, 0, 0, 0)',
      borderStyle: 'dashed',
    });
  },
};

export const Subsection: Story = { args: { section: { ...sampleSection, parent: 'heart' } } };

export const Arabic: Story = {
  args: { section: { ...sampleSection, displayName: arabicName, displaySummary: arabicHtml } },
};

export const PhoneLongText: Story = {
  ...onPhone,
  args: { section: { ...sampleSection, displayName: longName } },
};

export const TheBadge: Story = { render: () => <NotAvailableBadge /> };

export const Loading: Story = { render: () => <CourseSectionsSkeleton /> };
