import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { paths } from '../../domain/paths';
import en from '#messages/en/index';
import { moduleOfEachType } from '../../stories/catalogue';
import { onPhone } from '../../stories/frames';
import { arabicHtml, arabicName, longHtml, longName } from '../../stories/texts';
import { ModuleRow } from './module-row';

const meta = {
  title: 'Catalogue/ModuleRow',
  component: ModuleRow,
  args: {
    type: 'quiz',
    name: 'The cardiac cycle',
    available: true,
    viewed: false,
    to: paths.quiz('1'),
  },
  argTypes: { type: { control: 'select', options: Object.keys(en.course.moduleTypes) } },
} satisfies Meta<typeof ModuleRow>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Quiz: Story = {};

export const Viewed: Story = { args: { viewed: true } };

export const EveryType: Story = {
  render: (args) => (
    <>
      {moduleOfEachType.map(({ type, displayName }) => (
        <ModuleRow key={type} {...args} type={type} name={displayName} />
      ))}
    </>
  ),
};

export const ToAnotherSite: Story = {
  args: {
    type: 'url',
    name: 'A library of heart sounds',
    to: undefined,
    href: 'https://library.example',
  },
};

export const OpensInPlace: Story = {
  args: { type: 'page', name: 'How to read an ECG', to: undefined, onOpen: fn() },
};

export const NothingToOpen: Story = {
  args: { type: 'chat', name: 'Revision hour', to: undefined, detail: en.course.noLink },
};

export const NotAvailable: Story = {
  args: { available: false, descriptionHtml: 'Opens once you have finished the first quiz.' },
};

export const Arabic: Story = { args: { name: arabicName, descriptionHtml: arabicHtml } };

export const PhoneLongText: Story = {
  ...onPhone,
  args: { name: longName, descriptionHtml: longHtml, available: false },
};
