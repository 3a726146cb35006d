import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { loadPeopleWords } from '../../../messages/admin/people';
import { people } from '../../../stories/administration';
import { inColumn } from '../../../stories/frames';
import { PersonList } from './person-list';

const meta = {
  title: 'Administration/People/PersonList',
  component: PersonList,
  args: { people, ownUsername: 'mona', onAct: fn() },
  decorators: [inColumn('reading')],
  loaders: [loadPeopleWords],
} satisfies Meta<typeof PersonList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
