import { defineSlotRecipe } from '@chakra-ui/react';
import { centre, floating, row, textControl } from '../styles';

const insetButton = {
  ...centre,
  boxSize: '9',
  borderRadius: 'sm',
  color: 'fg.muted',
  cursor: 'pointer',
};

export const combobox = defineSlotRecipe({
  slots: [
    'control',
    'input',
    'indicatorGroup',
    'trigger',
    'clearTrigger',
    'content',
    'item',
    'itemText',
  ],
  base: {
    control: { position: 'relative', display: 'flex', alignItems: 'center' },
    input: { ...textControl, paddingInlineEnd: '20', textOverflow: 'ellipsis' },
    indicatorGroup: { position: 'absolute', insetInlineEnd: '1', display: 'flex' },
    trigger: insetButton,
    clearTrigger: insetButton,
    content: { ...floating, zIndex: 'dropdown', padding: '1.5', borderRadius: 'md' },
    item: {
      ...row,
      gap: '2.5',
      minHeight: 'touch',
      paddingInline: '2.5',
      borderRadius: 'sm',
      cursor: 'pointer',
      _highlighted: { bg: 'primary.subtle' },
      _checked: { color: 'primary.fg', fontWeight: 'medium' },
    },
    itemText: { flex: 1 },
  },
});
