import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { emptyDraft, findFaults, type ProfileDraft } from '../../domain/profile-draft';
import { inArabic, onDesktop } from '../../stories/frames';
import { useLiveArg } from '../../stories/use-live-arg';
import { userNamed } from '../../stories/users';
import { SetupForm } from './setup-form';
import { TelegramConnect } from './telegram-link';

const filled: ProfileDraft = {
  en: userNamed('Salma').name.en,
  ar: ['سلمى', 'أحمد', 'محمود', 'حسن'],
  gender: 'f',
  country: 'eg',
  batch: '42',
  section: '3',
  grade: '2',
  year: '2025',
};
const faulty = { ...emptyDraft(), ar: ['سلمى', '', '', ''], batch: '-1' };

const meta = {
  title: 'Accounts/SetupForm',
  component: SetupForm,
  args: {
    draft: emptyDraft(),
    faults: {},
    busy: false,
    onChange: fn(),
    onFinish: fn(),
    onLeave: fn(),
  },
  render: function Live(args) {
    const [draft, setDraft] = useLiveArg(args.draft, args.onChange);
    const [faults, setFaults] = useLiveArg(args.faults, args.onFinish);
    return (
      <SetupForm
        {...args}
        draft={draft}
        faults={faults}
        onChange={(change) => setDraft({ ...draft, ...change })}
        onFinish={() => setFaults(findFaults(draft, false))}
      />
    );
  },
} satisfies Meta<typeof SetupForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = { args: { draft: filled } };

export const ArabicInterface: Story = { ...inArabic, args: { draft: filled } };

export const WithTelegram: Story = {
  args: { telegram: <TelegramConnect messenger={{ kind: 'inbox', link: null }} onCheck={fn()} /> },
};

export const WithFaults: Story = { args: { draft: faulty, faults: findFaults(faulty, false) } };

export const Submitting: Story = { args: { draft: filled, busy: true } };

export const Desktop: Story = { ...onDesktop, args: { draft: filled } };

export const FinishingTooSoon: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Finish' }));
    await canvas.findByText("You can't leave your name empty");
    await waitFor(() => expect(canvas.getByLabelText('First name')).toHaveFocus());
  },
};
