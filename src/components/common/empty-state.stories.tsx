import type { Meta, StoryObj } from '@storybook/react-vite';
import { BookOpen, CloudOff, SearchX } from 'lucide-react';
import { paths } from '../../domain/paths';
import en from '#messages/en/index';
import { onPhone } from '../../stories/frames';
import { Button, LinkButton } from './button';
import { EmptyState } from './empty-state';

const meta = {
  title: 'Common/EmptyState',
  component: EmptyState,
  args: { icon: BookOpen, title: en.catalogue.noCourses },
} satisfies Meta<typeof EmptyState>;
export default meta;

type Story = StoryObj<typeof meta>;

export const EmptySection: Story = {};

export const Failed: Story = {
  args: {
    icon: CloudOff,
    title: en.loadFailed,
    text: 'Could not reach the server, check your internet connection.',
    children: <Button>{en.tryAgain}</Button>,
  },
};

export const MissingPage: Story = {
  args: {
    size: 'page',
    icon: SearchX,
    title: en.missingPage,
    children: <LinkButton to={paths.home}>{en.goHome}</LinkButton>,
  },
};

export const PhoneFailed: Story = { ...onPhone, args: { ...Failed.args, size: 'page' } };
