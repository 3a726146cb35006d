import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AttachedFiles } from './attached-files';

const photo = { file: { name: 'IMG_2041.jpg', size: 412_000 }, state: 'saved' } as const;
const notes = { file: { name: 'ملخص الضفيرة.pdf', size: 1_300_000 }, state: 'deviceOnly' } as const;

const meta = {
  title: 'Question/Essay/Files',
  component: AttachedFiles,
  args: {
    files: [photo],
    rules: { min: 1, max: 2, maxBytes: 2_000_000, types: ['.jpg', '.png', '.pdf'] },
    locked: false,
    isPreparing: false,
    problems: [],
    onChoose: fn(),
    onOpen: fn(),
    onRemove: fn(),
  },
} satisfies Meta<typeof AttachedFiles>;
export default meta;
type Story = StoryObj<typeof meta>;

export const OneRefused: Story = { args: { problems: [{ name: 'atlas.pdf', kind: 'tooLarge' }] } };
export const Preparing: Story = { args: { files: [], isPreparing: true } };
export const FullWithOneUnsent: Story = { args: { files: [photo, notes] } };
export const Reviewed: Story = { args: { locked: true } };
