import type { Meta, StoryObj } from '@storybook/react-vite';
import { longHtml } from '../../stories/texts';
import { QuestionIntro } from './question-intro';

const meta = {
  title: 'Study/QuestionIntro',
  component: QuestionIntro,
  args: { html: longHtml },
} satisfies Meta<typeof QuestionIntro>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
