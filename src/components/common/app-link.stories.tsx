import { Link } from '@chakra-ui/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { paths } from '../../domain/paths';
import { AppLink } from './app-link';

const meta = {
  title: 'Common/AppLink',
  component: AppLink,
  args: { to: paths.categories, children: 'Categories' },
} satisfies Meta<typeof AppLink>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unstyled: Story = {
  play: async ({ canvas, userEvent }) => {
    const { URL: before } = document;
    await userEvent.click(canvas.getByRole('link'));
    await expect(canvas.getByRole('link')).toHaveAttribute('href', '/categories');
    await expect(document.URL).toBe(before);
  },
};

export const AsATextLink: Story = {
  render: (args) => (
    <Link asChild>
      <AppLink {...args} />
    </Link>
  ),
};
