import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { inArabic, onPhone } from '../../stories/frames';
import { arabicName, longName } from '../../stories/texts';
import { Opening, Reader, UnreadableFile } from './reader';
import { ReaderControls, ReaderSearch } from './reader-controls';

const onPage = fn();
const searchFor = (query: string, total: number) => (
  <ReaderSearch
    query={query}
    matches={{ current: Math.min(total, 2), total }}
    onQuery={fn()}
    onStep={fn()}
    onClose={fn()}
  />
);
const withoutPages = { onSearch: undefined, onDownload: undefined };

const meta = {
  title: 'Lectures/Reader',
  component: Reader,
  subcomponents: { Opening, UnreadableFile },
  tags: ['!autodocs'],
  parameters: { layout: 'fullscreen' },
  args: {
    title: 'The cardiac cycle',
    backTo: '/courses/physiology',
    pagesId: 'pages',
    onSearch: fn(),
    onDownload: fn(),
    controls: <ReaderControls page={3} pageCount={48} zoom={1.25} onPage={onPage} onZoom={fn()} />,
  },
} satisfies Meta<typeof Reader>;
export default meta;

type Story = StoryObj<typeof meta>;

/** pdf.js draws the pages, so there are none here. */
export const Reading: Story = {
  play: async ({ canvas, userEvent }) => {
    const field = canvas.getByRole('textbox', { name: 'Page number, of 48' });
    for (const [typed, page] of [
      ['١٢', 12],
      ['900', 48],
    ] as const) {
      await userEvent.clear(field);
      await userEvent.keyboard(`${typed}{Enter}`);
      await expect(onPage).toHaveBeenLastCalledWith(page);
    }
  },
};

export const PhoneSearching: Story = {
  ...onPhone,
  args: { title: longName, search: searchFor('valve', 17) },
};

export const ArabicWithNoMatch: Story = {
  ...inArabic,
  args: { title: arabicName, search: searchFor('صمام', 0) },
};

export const Arriving: Story = { args: { ...withoutPages, cover: <Opening progress={0.4} /> } };

export const Damaged: Story = {
  args: { ...withoutPages, cover: <UnreadableFile reason="damaged" onDownload={fn()} /> },
};

export const Locked: Story = {
  args: { ...withoutPages, cover: <UnreadableFile reason="locked" onDownload={fn()} /> },
};
