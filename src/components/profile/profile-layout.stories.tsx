import type { Meta, StoryObj } from '@storybook/react-vite';
import { Compass } from 'lucide-react';
import { paths } from '../../domain/paths';
import { Avatar } from '../common/avatar';
import { ProfileLayout, ProfileLinks, ProfileSection } from './profile-layout';

const meta = {
  title: 'Profile/ProfileLayout',
  component: ProfileLayout,
  subcomponents: { ProfileSection, ProfileLinks },
  args: {
    avatar: <Avatar name="Salma" />,
    name: 'Salma Hassan Ali Nour',
    username: 'salma',
    children: (
      <ProfileSection icon={Compass} title="More">
        <ProfileLinks links={[{ label: 'Grades', to: paths.grades }]} />
      </ProfileSection>
    ),
  },
  parameters: { isWide: true },
} satisfies Meta<typeof ProfileLayout>;
export default meta;

export const Student: StoryObj<typeof meta> = {};
