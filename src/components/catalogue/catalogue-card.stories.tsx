import { Badge } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookOpen } from 'lucide-react';
import { paths } from '../../domain/paths';
import { sampleCourse } from '../../stories/catalogue';
import { onDesktop } from '../../stories/frames';
import { arabicHtml, arabicName, longHtml, longName } from '../../stories/texts';
import { CardGrid, CardGridSkeleton, CatalogueCard } from './catalogue-card';

const meta = {
  title: 'Catalogue/CatalogueCard',
  component: CatalogueCard,
  subcomponents: { CardGrid, CardGridSkeleton },
  args: {
    icon: BookOpen,
    title: sampleCourse.name,
    descriptionHtml: sampleCourse.summary,
    to: paths.course(sampleCourse._id),
  },
  render: (args) => (
    <CardGrid>
      <CatalogueCard {...args} />
    </CardGrid>
  ),
  parameters: { isWide: true },
} satisfies Meta<typeof CatalogueCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Linked: Story = {};

export const WithFooter: Story = { args: { footer: <Badge>3 courses</Badge> } };

export const Disabled: Story = { args: { to: undefined } };

export const InAGrid: Story = {
  render: (args) => (
    <CardGrid>
      <CatalogueCard {...args} />
      <CatalogueCard {...args} title={longName} descriptionHtml={longHtml} />
      <CatalogueCard {...args} title={arabicName} descriptionHtml={arabicHtml} />
      <CatalogueCard {...args} title="Histology" descriptionHtml="" />
    </CardGrid>
  ),
};

export const Desktop: Story = { ...InAGrid, ...onDesktop };

export const Loading: Story = { render: () => <CardGridSkeleton /> };
