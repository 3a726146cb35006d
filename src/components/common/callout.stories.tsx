import type { Meta, StoryObj } from '@storybook/react-vite';
import en from '#messages/en/index';
import { longHtml, longName } from '../../stories/texts';
import { RichText } from '../rich-text/rich-text';
import { Callout } from './callout';

const meta = {
  title: 'Common/Callout',
  component: Callout,
  args: { kind: 'note', children: 'This quiz closed on Monday.' },
} satisfies Meta<typeof Callout>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Note: Story = {};

export const Alert: Story = { args: { kind: 'alert', children: en.attempt.overdue } };

export const TitleAndLongText: Story = {
  args: { title: longName, children: <RichText html={longHtml} /> },
};
