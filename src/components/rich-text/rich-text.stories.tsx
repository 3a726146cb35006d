import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, waitFor } from 'storybook/test';
import { courseTextWords } from '../../messages/course-text';
import en from '#messages/en/index';
import { inColumn, onPhone } from '../../stories/frames';
import { pictureHtml } from '../../stories/pictures';
import { fileLinkHtml, recordingHtml } from '../../stories/recordings';
import { arabicHtml, longHtml, tableHtml, texHtml } from '../../stories/texts';
import { AUTHOR_COLOURS } from '../../theme/author-colours';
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

export const Chemistry: Story = {
  args: { html: String.raw`<p>Which enzyme speeds \(\ce{CO2 + H2O -&gt; H2CO3}\)?</p>` },
  play: async ({ canvasElement }) => {
    await waitFor(() => expect(canvasElement.querySelectorAll('.katex')).toHaveLength(1));
  },
};

/** An author's colours are reduced to these ten, each as an ink and as a highlight. */
export const Colours: Story = {
  args: {
    html: Object.keys(AUTHOR_COLOURS)
      .map(
        (name) =>
          `<p><span data-colour="${name}">In ${name}</span>, <span data-highlight="${name}">on ${name}</span> and <s>struck out</s></p>`,
      )
      .join(''),
  },
};

export const ListLabels: Story = {
  args: {
    html: ['lower-alpha', 'upper-roman', 'arabic-indic']
      .map(
        (style) =>
          `<ol style="list-style-type:${style}"><li>Vagus</li><li>Phrenic</li><li>Ulnar</li></ol>`,
      )
      .join(''),
  },
};

/** All that Rounds may say in place of something that it cannot show, or leaves on another site. */
export const Notes: Story = {
  args: {
    html: Object.keys(courseTextWords().notes)
      .map((note) =>
        /^(outside|file)/.test(note)
          ? `<p><a href="https://library.example" data-note="${note}">link</a></p>`
          : `<p>The author's words. <em data-note="${note}">note</em></p>`,
      )
      .join(''),
  },
  play: async ({ canvas }) => {
    await expect(canvas.getByText(courseTextWords().notes['lost-drawing'])).toBeVisible();
  },
};

export const Recording: Story = {
  args: { html: `<p>Listen at the apex. ${recordingHtml('audio', 'loaded')}</p>` },
  play: async ({ canvas }) => {
    await waitFor(() =>
      expect(canvas.getByLabelText(courseTextWords().audio)).toHaveAttribute('src'),
    );
  },
};

export const FileOpening: Story = {
  args: { html: `<p>Read ${fileLinkHtml('loading')} first.</p>` },
  play: async ({ canvas }) => {
    await userEvent.click(canvas.getByRole('link'));
    await expect(canvas.getByRole('link')).toHaveAttribute('aria-busy', 'true');
  },
};

export const FileFailed: Story = {
  args: { html: `<p>Read ${fileLinkHtml('failed')} first.</p>` },
  play: async ({ canvas }) => {
    await userEvent.click(canvas.getByRole('link'));
    await expect(await canvas.findByRole('alert')).toHaveTextContent(courseTextWords().fileFailed);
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
