import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import en from '../../messages/en';
import { inColumn, onPhone } from '../../stories/frames';
import { pictureHtml } from '../../stories/pictures';
import { arabicHtml, longHtml, tableHtml, texHtml } from '../../stories/texts';
import { RichText } from './rich-text';

const meta = {
  title: 'Rich text/RichText',
  component: RichText,
  args: { html: longHtml },
  decorators: [inColumn('reading')],
} satisfies Meta<typeof RichText>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Paragraphs: Story = {};

export const Formatting: Story = {
  args: {
    html: '<h2>Reading an ECG</h2><ol><li>Count the <b>rate</b>.</li><li>Judge the <i>rhythm</i>.</li></ol><ul><li>One small square is <code>0.04 s</code>.</li></ul><blockquote>Treat the patient, not the trace.</blockquote><p>See the <a href="https://library.example/ecg">ECG library</a>.</p>',
  },
};

export const ArabicThenEnglish: Story = {
  args: { html: `${arabicHtml}<p>Each cycle uses one molecule of ATP.</p>` },
};

export const Table: Story = { args: { html: tableHtml } };

export const PhoneTable: Story = { ...onPhone, args: { html: tableHtml } };

export const Formulas: Story = {
  args: { html: texHtml },
  play: async ({ canvasElement }) => {
    await waitFor(() => expect(canvasElement.querySelectorAll('.katex')).toHaveLength(2));
  },
};

export const Picture: Story = {
  args: { html: pictureHtml('loaded') },
  play: async ({ canvas }) => {
    await waitFor(() =>
      expect(canvas.getByAltText(/rhythm strip/)).toHaveProperty('naturalWidth', 640),
    );
  },
};

export const PictureLoading: Story = { args: { html: pictureHtml('loading') } };

export const PictureFailed: Story = {
  args: { html: pictureHtml('failed') },
  play: async ({ canvas }) => {
    await canvas.findByAltText(en.pictureFailed);
  },
};

/** Forms, styles and scripts in a course's HTML are left out. */
export const Sanitised: Story = {
  args: {
    html: '<p onclick="print()">Only this is shown.</p><input><style>p { display: none }</style>',
  },
  play: async ({ canvas, canvasElement }) => {
    await expect(canvas.getByText('Only this is shown.')).toBeVisible();
    await expect(canvasElement.querySelector('input, [onclick]')).toBeNull();
  },
};
