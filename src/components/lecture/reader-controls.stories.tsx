import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { ReaderControls, ReaderSearch } from './reader-controls';

/** The reader's own stories show these in place, and the search beside them. */
const meta = {
  title: 'Lectures/ReaderControls',
  component: ReaderControls,
  subcomponents: { ReaderSearch },
  args: { page: 3, pageCount: 48, zoom: 1.25, onPage: fn(), onZoom: fn() },
  decorators: [(story) => <div style={{ position: 'relative', height: '6rem' }}>{story()}</div>],
} satisfies Meta<typeof ReaderControls>;
export default meta;

export const Zoomed: StoryObj<typeof meta> = {};
