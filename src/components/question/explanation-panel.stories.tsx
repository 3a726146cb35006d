import type { Meta, StoryObj } from '@storybook/react-vite';
import { arabicMarkdown, explanationMarkdown } from '../../stories/texts';
import { ExplanationPanel } from './explanation-panel';

const meta = {
  title: 'Question/ExplanationPanel',
  component: ExplanationPanel,
  args: { content: explanationMarkdown },
} satisfies Meta<typeof ExplanationPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Complete: Story = {
  play: async ({ canvas }) => {
    await canvas.findByRole('heading', { name: 'Why the sinoatrial node' });
  },
};

export const Thinking: Story = { args: { content: '', state: 'writing' } };

export const Streaming: Story = {
  args: { content: explanationMarkdown.slice(0, 110), state: 'writing' },
};

export const Slow: Story = { args: { content: '', state: 'slow' } };

export const Stopped: Story = { args: { ...Streaming.args, state: 'stopped' } };

export const Failed: Story = {
  args: {
    content: '',
    state: 'failed',
    failure: 'Could not get explanation from chatGPT, an error occurred: The AI service is busy.',
  },
};

export const OfAMistake: Story = {
  args: {
    topic: 'mistake',
    content: [
      'The AV node can pace the heart too, but the faster node sets the rate.',
      '',
      '| Node | Own rate, per minute | Job |',
      '| --- | --- | --- |',
      '| Sinoatrial | 60 to 100 | Starts each beat |',
      '| Atrioventricular | 40 to 60 | Delays it |',
    ].join('\n'),
  },
  play: async ({ canvas }) => {
    await canvas.findByRole('table');
  },
};

export const Arabic: Story = { args: { content: arabicMarkdown } };
