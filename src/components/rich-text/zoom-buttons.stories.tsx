import type { Meta, StoryObj } from '@storybook/react-vite';
import { pictureHtml } from '../../stories/pictures';
import { RichText } from './rich-text';
import { ZoomButtons } from './zoom-buttons';

const meta = {
  title: 'Rich text/ZoomButtons',
  component: ZoomButtons,
  args: { html: pictureHtml('loaded') },
  render: (args) => (
    <div data-no-zoom>
      <RichText html={args.html} />
      <ZoomButtons {...args} />
    </div>
  ),
} satisfies Meta<typeof ZoomButtons>;
export default meta;

export const BesideAPicture: StoryObj<typeof meta> = {};
