import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { SearchField } from './search-field';

const meta = {
  title: 'Home/SearchField',
  component: SearchField,
  args: { value: 'Physio', onChange: fn() },
} satisfies Meta<typeof SearchField>;
export default meta;

export const Typed: StoryObj<typeof meta> = {};
