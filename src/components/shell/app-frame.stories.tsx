import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import { sampleCourse } from '../../stories/catalogue';
import { framed, inArabic, onDesktop } from '../../stories/frames';
import { Avatar } from '../common/avatar';
import { PageTitle } from '../common/page-title';
import { AppFrame } from './app-frame';
import { NavBar, ShowNavBarButton } from './nav-bar';

const bar = (
  <NavBar
    avatar={<Avatar name="Salma" />}
    current={paths.home}
    isDark={false}
    hasAnnouncements={false}
    onToggleTheme={fn()}
    onLogOut={fn()}
    onHide={fn()}
  />
);

const meta = {
  title: 'Shell/AppFrame',
  component: AppFrame,
  args: {
    navigation: bar,
    hasNavBar: true,
    children: <PageTitle title={sampleCourse.name} description={sampleCourse.summary} />,
  },
  parameters: { ...framed(420), layout: 'fullscreen' },
} satisfies Meta<typeof AppFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithTheBar: Story = {};

export const BarHidden: Story = {
  args: { navigation: <ShowNavBarButton onClick={fn()} />, hasNavBar: false },
};

export const SignedOut: Story = { args: { navigation: undefined, hasNavBar: false } };

export const Desktop: Story = onDesktop;

export const ArabicInterface: Story = { ...inArabic };

export const SkipLink: Story = {
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Skip to content' })).toHaveFocus();
  },
};
