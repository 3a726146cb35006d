import type { Meta, StoryObj } from '@storybook/react-vite';
import { MORNING } from '../../stories/attempts';
import { arabicName } from '../../stories/texts';
import { ModuleRow } from '../catalogue/module-row';
import { InboxChat } from './inbox-chat';

const message = { sentAt: MORNING, text: '', code: null, document: null };

const meta = {
  title: 'Accounts/InboxChat',
  component: InboxChat,
  args: {
    chat: [
      { ...message, _id: '1', from: 'student', text: '/start' },
      {
        ...message,
        _id: '2',
        from: 'bot',
        text: 'Enter this password in Rounds.',
        code: 'K7MQ-2XPD',
      },
    ],
    renderDocument: ({ name }) => <ModuleRow type="resource" name={name} />,
  },
} satisfies Meta<typeof InboxChat>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Password: Story = {};

export const FileArrived: Story = {
  args: {
    chat: [
      {
        ...message,
        _id: '1',
        from: 'bot',
        text: arabicName,
        document: {
          resource: '1',
          name: 'cardiac-cycle.pdf',
          mimeType: 'application/pdf',
          size: 240_000,
        },
      },
    ],
  },
};
