import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { inColumn, onDesktop } from '../../stories/frames';
import { longName } from '../../stories/texts';
import { SectionIndex } from './section-index';

const meta = {
  title: 'Course/SectionIndex',
  component: SectionIndex,
  args: {
    sections: [
      { _id: '1', name: 'Circulation', done: 3, tracked: 3, changed: 0 },
      { _id: '2', name: 'Lungs and kidneys', done: 1, tracked: 4, changed: 2 },
      { _id: '3', name: longName, done: 0, tracked: 0, changed: 0 },
    ],
    current: '2',
    onJump: fn(),
  },
  decorators: [inColumn('18rem')],
} satisfies Meta<typeof SectionIndex>;
export default meta;

export const Wide: StoryObj<typeof meta> = onDesktop;
