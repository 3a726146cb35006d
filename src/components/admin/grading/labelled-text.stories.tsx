import type { Meta, StoryObj } from '@storybook/react-vite';
import { LabelledText } from './labelled-text';

const meta = {
  title: 'Administration/Grading/LabelledText',
  component: LabelledText,
  args: { label: 'Key', html: 'Axillary nerve', tone: 'success' },
} satisfies Meta<typeof LabelledText>;
export default meta;

export const Default: StoryObj<typeof meta> = {};
