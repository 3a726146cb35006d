import type { Meta, StoryObj } from '@storybook/react-vite';
import { FormPart } from './form-part';

const meta = {
  title: 'Study/FormPart',
  component: FormPart,
  args: { title: 'What it covers', children: <p>The controls go here.</p> },
} satisfies Meta<typeof FormPart>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
