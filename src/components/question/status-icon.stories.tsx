import { Grid, Stack } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { AnswerStatus, toneOf } from '../../domain/answer-status';
import en from '#messages/en/index';
import { StatusIcon } from './status-icon';

const meta = {
  title: 'Question/StatusIcon',
  component: StatusIcon,
  args: { status: AnswerStatus.correct, size: 24 },
  argTypes: {
    status: {
      control: { type: 'select', labels: en.question.statuses },
      options: Object.values(AnswerStatus),
    },
  },
} satisfies Meta<typeof StatusIcon>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Correct: Story = {};

/** A question has no icon until it is graded. */
export const EveryStatus: Story = {
  render: (args) => (
    <Stack gap="2">
      {Object.values(AnswerStatus).map((status) => (
        <Grid key={status} templateColumns="2.5rem 1fr" color={`${toneOf(status)}.fg`}>
          <span>
            <StatusIcon {...args} status={status} />
          </span>
          {en.question.statuses[status]}
        </Grid>
      ))}
    </Stack>
  ),
};
