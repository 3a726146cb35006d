import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { NO_TALLIES, toggleReaction } from '../../domain/reactions';
import { sampleTallies } from '../../stories/attempts';
import { onPhone } from '../../stories/frames';
import { useLiveArg } from '../../stories/use-live-arg';
import { InteractionBar } from './interaction-bar';

const everyTally = (count: number, byMe: boolean) => ({
  flagged: { count, byMe },
  liked: { count, byMe },
  disliked: { count, byMe: false },
  reported: { count, byMe },
});

const meta = {
  title: 'Question/InteractionBar',
  component: InteractionBar,
  args: { tallies: sampleTallies, onReact: fn() },
  render: function Live(args) {
    const [tallies, setTallies] = useLiveArg(args.tallies);
    return (
      <InteractionBar
        tallies={tallies}
        onReact={(reaction) => {
          args.onReact(reaction);
          setTallies(toggleReaction(tallies, reaction));
        }}
      />
    );
  },
} satisfies Meta<typeof InteractionBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const UsedByOthers: Story = {};

export const Unused: Story = { args: { tallies: NO_TALLIES } };

export const InLongQuiz: Story = { args: { inLongQuiz: true } };

export const UsedByMe: Story = { args: { tallies: everyTally(4, true) } };

export const PhoneWithLargeCounts: Story = {
  ...onPhone,
  args: { tallies: everyTally(1284, false) },
};
