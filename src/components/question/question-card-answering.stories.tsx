import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import en from '#messages/en/index';
import { sampleCardMeta, type SampleCard } from '../../stories/sample-card';

/** What a student does on a card. Each story acts out its steps as it opens. */
export default {
  ...sampleCardMeta,
  title: 'Question/QuestionCard/In use',
} satisfies Meta<typeof SampleCard>;

type Story = StoryObj<typeof SampleCard>;

export const ChoosingThenClearing: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await expect(canvas.getByText('Not yet answered')).toBeVisible();
    await userEvent.click(canvas.getByText('Atrioventricular node'));
    await expect(canvas.getByText('Answer saved')).toBeVisible();
    await userEvent.keyboard('{ArrowDown}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ chosen: 'Sinoatrial node' });
    await expect(canvas.getByRole('radio', { name: 'b Sinoatrial node' })).toBeChecked();
    await userEvent.click(canvas.getByRole('button', { name: 'Clear my choice' }));
    await expect(canvas.queryByRole('radio', { checked: true })).not.toBeInTheDocument();
  },
};

export const StrikingOut: Story = {
  play: async ({ args, canvas, userEvent }) => {
    const strike = canvas.getByRole('button', { name: en.question.strikeOut('a') });
    await userEvent.click(strike);
    await expect(strike).toBePressed();
    await expect(args.onChange).not.toHaveBeenCalled();
  },
};

const typing = (type: 'shortanswer' | 'essay', written: string): Story => ({
  args: { type },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.type(canvas.getByLabelText('Answer:'), written.replace('\n', '{Enter}'));
    await expect(args.onChange).toHaveBeenLastCalledWith({ written });
  },
});

export const TypingInArabic = typing('shortanswer', 'الإنسولين');

export const WritingAnEssay = typing('essay', 'Pulse rises.\nVeins narrow.');

export const FillingAGapThenEmptyingIt: Story = {
  args: { type: 'gapselect' },
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.selectOptions(await canvas.findByLabelText('Gap 2'), 'aortic');
    await expect(args.onChange).toHaveBeenLastCalledWith({ placed: { out: 'aortic' } });
    await userEvent.selectOptions(canvas.getByLabelText('Gap 2'), 'Choose...');
    await expect(args.onChange).toHaveBeenLastCalledWith({ placed: {} });
  },
};
