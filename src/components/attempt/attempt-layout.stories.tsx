import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { paths } from '../../domain/paths';
import type { SlotSummary } from '../../domain/slots';
import { finishedAttempt, gradedSlots, openSlots } from '../../stories/attempts';
import { framed, inArabic, onDesktop, onPhone } from '../../stories/frames';
import { questions } from '../../stories/questions';
import { useLiveArg } from '../../stories/use-live-arg';
import { PageTitle } from '../common/page-title';
import { QuestionCard } from '../question/question-card';
import { AttemptLayout } from './attempt-layout';
import { AttemptStatus } from './attempt-status';
import { Navigator } from './navigator';
import { NavigatorActions } from './navigator-actions';
import { ResultBlock } from './result-block';

const navigatorOf =
  (slots: SlotSummary[], result?: { grade: string; quizPath: string }) =>
  (place: 'side' | 'sheet') => (
    <Navigator slots={slots} inSheet={place === 'sheet'} onPick={fn()}>
      <NavigatorActions result={result} onSubmit={fn()} />
    </Navigator>
  );

const meta = {
  title: 'Attempt/AttemptLayout',
  component: AttemptLayout,
  args: {
    title: <PageTitle title="The cardiac cycle" />,
    status: <AttemptStatus progress={{ answered: 4, total: 12 }} saveState="saved" />,
    renderNavigator: navigatorOf(openSlots(4, 12)),
    sheetOpen: false,
    onSheetChange: fn(),
    children: (
      <QuestionCard
        question={questions.multichoice}
        answer={{ chosen: 'Sinoatrial node' }}
        onChange={fn()}
      />
    ),
  },
  parameters: { ...framed(640), isWide: true },
  render: function Live(args) {
    const [isOpen, setOpen] = useLiveArg(args.sheetOpen ?? false, args.onSheetChange);
    return <AttemptLayout {...args} sheetOpen={isOpen} onSheetChange={setOpen} />;
  },
} satisfies Meta<typeof AttemptLayout>;
export default meta;

type Story = StoryObj<typeof meta>;

/** The navigator is beside the questions in a window wider than 1024 px. */
export const InProgress: Story = {};

export const Finished: Story = {
  args: {
    status: undefined,
    summary: 'Grade: 8/10',
    renderNavigator: navigatorOf(gradedSlots, { grade: '8/10', quizPath: paths.quiz('1') }),
    children: <ResultBlock attempt={finishedAttempt(1, 8)} grade="8/10" />,
  },
};

export const ArabicInterface: Story = { ...inArabic };

export const TwoHundredQuestions: Story = {
  args: { renderNavigator: navigatorOf(openSlots(4, 200)) },
};

export const Desktop: Story = onDesktop;

export const PhoneSheet: Story = {
  ...onPhone,
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Navigation' }));
    const sheet = within(await screen.findByRole('dialog', { name: 'Navigation' }));
    await expect(sheet.getAllByRole('button', { name: /^Question/ })).toHaveLength(12);
  },
};
