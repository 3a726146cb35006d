import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { languages } from '../../messages';
import { LanguageSwitch } from './language-switch';

const meta = {
  title: 'Shell/LanguageSwitch',
  component: LanguageSwitch,
  args: { other: 'ar', busy: false, onSwitch: fn() },
  argTypes: { other: { control: 'inline-radio', options: Object.keys(languages) } },
} satisfies Meta<typeof LanguageSwitch>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OfferingArabic: Story = {};

export const OfferingEnglish: Story = { args: { other: 'en' } };

export const Switching: Story = { args: { busy: true } };
