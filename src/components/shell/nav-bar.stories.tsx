import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import { framed, onDesktop } from '../../stories/frames';
import { portrait } from '../../stories/pictures';
import { Avatar } from '../common/avatar';
import { NavBar, ShowNavBarButton } from './nav-bar';

const meta = {
  title: 'Shell/NavBar',
  component: NavBar,
  subcomponents: { ShowNavBarButton },
  args: {
    avatar: <Avatar name="Salma" />,
    current: paths.home,
    isDark: false,
    hasAnnouncements: false,
    onToggleTheme: fn(),
    onLogOut: fn(),
    onHide: fn(),
  },
  parameters: framed(520),
  render: function Live(args) {
    const [isShown, setShown] = useState(true);
    if (!isShown) return <ShowNavBarButton onClick={() => setShown(true)} />;
    return (
      <NavBar
        {...args}
        onHide={() => {
          args.onHide();
          setShown(false);
        }}
      />
    );
  },
} satisfies Meta<typeof NavBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Student: Story = {};

export const Administrator: Story = {
  args: {
    avatar: <Avatar name="Omar" src={portrait} />,
    hasAnnouncements: true,
    current: paths.announcements,
  },
};

export const OfferingTheLightTheme: Story = { args: { isDark: true } };

export const Desktop: Story = { ...Administrator, ...onDesktop };

export const Hidden: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'Hide navigation bar' }));
    await expect(canvas.getByRole('button', { name: 'Show navigation bar' })).toBeVisible();
  },
};
