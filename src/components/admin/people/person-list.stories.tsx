import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { people } from '../../../stories/administration';
import { PersonList } from './person-list';

const meta = {
  title: 'Administration/People/PersonList',
  component: PersonList,
  args: { people, ownUsername: 'mona', onAct: fn() },
} satisfies Meta<typeof PersonList>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
