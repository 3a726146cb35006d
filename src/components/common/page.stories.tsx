import type { Meta, StoryObj } from '@storybook/react-vite';
import { sampleCategory } from '../../stories/catalogue';
import { Page, PageSection } from './page';
import { PageTitle } from './page-title';
import { Panel } from './panel';

const meta = {
  title: 'Common/Page',
  component: Page,
  subcomponents: { PageSection },
  args: {
    width: 'page',
    children: (
      <>
        <PageTitle title={sampleCategory.displayName} />
        <PageSection title="Categories">
          <Panel>A section's content</Panel>
        </PageSection>
        <PageSection title="Courses">
          <Panel>Another section's content</Panel>
        </PageSection>
      </>
    ),
  },
  parameters: { isWide: true },
} satisfies Meta<typeof Page>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Wide: Story = {};

export const ReadingColumn: Story = { args: { width: 'reading' } };
