import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import en from '#messages/en/index';
import { framed, inColumn } from '../../stories/frames';
import { useLiveArg } from '../../stories/use-live-arg';
import { countryItems } from '../accounts/countries';
import { Dropdown } from './dropdown';
import { FormField } from './form-field';

const religions = Object.entries(en.setup.religions).map(([value, label]) => ({ value, label }));
const country = {
  label: 'Country',
  items: countryItems('en'),
  searchable: true,
  placeholder: 'Type to search',
};

const meta = {
  title: 'Controls/Dropdown',
  component: Dropdown,
  args: {
    label: 'Religion',
    items: religions,
    value: undefined,
    placeholder: 'Choose',
    onChange: fn(),
    onRemove: fn(),
  },
  argTypes: { items: { control: false } },
  decorators: [inColumn('20rem')],
  render: function Live(args) {
    const [value, setValue] = useLiveArg(args.value, (next) =>
      next ? args.onChange(next) : args.onRemove?.(),
    );
    return (
      <FormField label={args.label}>
        <Dropdown
          {...args}
          value={value}
          onChange={setValue}
          onRemove={() => setValue(undefined)}
        />
      </FormField>
    );
  },
} satisfies Meta<typeof Dropdown<string>>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const ChosenWithIcon: Story = { args: { ...country, value: 'eg' } };

export const LongLabel: Story = { args: { ...country, value: 'gs' } };

export const Open: Story = {
  args: { value: 'other' },
  parameters: framed(280),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('combobox'));
    await expect(await screen.findAllByRole('option')).toHaveLength(3);
  },
};

/** Only letters count, matches come first, and only five items are shown. */
export const Searching: Story = {
  args: country,
  parameters: framed(360),
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('combobox'));
    await screen.findByRole('listbox');
    await userEvent.paste('sud1');
    await waitFor(() => expect(screen.getAllByRole('option')[0]).toHaveTextContent('Sudan'));
    await expect(screen.getAllByRole('option')).toHaveLength(5);
  },
};
