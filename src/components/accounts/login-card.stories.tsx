import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { firstName } from '../../messages/names';
import { inArabic, onPhone } from '../../stories/frames';
import { userNamed } from '../../stories/users';
import { Avatar } from '../common/avatar';
import { LanguageSwitch } from '../shell/language-switch';
import { LoginCard } from './login-card';
import { LoginForm } from './login-form';
import { SavedUsers } from './saved-users';

const meta = {
  title: 'Accounts/LoginCard',
  component: LoginCard,
  args: {
    busy: false,
    withMoodle: false,
    languageSwitch: <LanguageSwitch other="ar" onSwitch={fn()} />,
    children: <LoginForm onSubmit={fn()} />,
  },
} satisfies Meta<typeof LoginCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Campus: Story = {};

export const ArabicInterface: Story = {
  ...inArabic,
  args: { languageSwitch: <LanguageSwitch other="en" onSwitch={fn()} /> },
};

export const WithMoodle: Story = { args: { withMoodle: true } };

export const SampleMode: Story = { args: { sampleAccounts: ['student', 'newcomer', 'admin'] } };

export const Loading: Story = { args: { busy: true } };

export const PhoneWithSavedUsers: Story = {
  ...onPhone,
  args: {
    children: (
      <>
        <SavedUsers
          users={['Salma', 'Omar'].map(userNamed)}
          renderAvatar={(user) => <Avatar name={firstName(user)} />}
          onPick={fn()}
          onDelete={fn()}
        />
        <LoginForm onSubmit={fn()} />
      </>
    ),
  },
};
