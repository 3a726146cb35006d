import type { Meta, StoryObj } from '@storybook/react-vite';
import { loadStudyWords } from '../../messages/study';
import { inColumn } from '../../stories/frames';
import { longHtml } from '../../stories/texts';
import { QuestionIntro } from './question-intro';

const meta = {
  title: 'Study/QuestionIntro',
  component: QuestionIntro,
  args: { html: longHtml },
  decorators: [inColumn('reading')],
  loaders: [loadStudyWords],
} satisfies Meta<typeof QuestionIntro>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
