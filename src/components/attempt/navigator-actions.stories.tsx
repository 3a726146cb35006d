import { Stack } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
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

export const InProgress: Story = {};

export const Submitting: Story = { args: { disabled: true } };

export const Finished: Story = { args: { result: { grade: '8/10', quizPath: paths.quiz('1') } } };
