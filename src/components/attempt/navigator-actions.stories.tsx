import { Stack } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import { inColumn } from '../../stories/frames';
import { NavigatorActions } from './navigator-actions';

const meta = {
  title: 'Attempt/NavigatorActions',
  component: NavigatorActions,
  args: { disabled: false, onSubmit: fn() },
  decorators: [
    (Actions) => (
      <Stack gap="3">
        <Actions />
      </Stack>
    ),
    inColumn('16rem'),
  ],
} satisfies Meta<typeof NavigatorActions>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InProgress: Story = {
  play: async ({ args, canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Submit Attempt' }));
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const Submitting: Story = { args: { disabled: true } };

export const Finished: Story = { args: { result: { grade: '8/10', quizPath: paths.quiz('1') } } };
