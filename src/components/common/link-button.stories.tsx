import type { Meta, StoryObj } from '@storybook/react-vite';
import { paths } from '../../domain/paths';
import en from '../../messages/en';
import { onPhone } from '../../stories/frames';
import { longName } from '../../stories/texts';
import { LinkButton } from './link-button';

const meta = {
  title: 'Common/LinkButton',
  component: LinkButton,
  args: { to: paths.home, external: false, children: en.goHome },
} satisfies Meta<typeof LinkButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithinTheApp: Story = {};

export const ToAnotherSite: Story = {
  args: {
    to: 'https://moodle.example',
    external: true,
    variant: 'subtle',
    children: en.quiz.openInMoodle,
  },
};

export const PhoneLongLabel: Story = {
  ...onPhone,
  args: { children: en.attempt.returnTo(longName) },
};
