import { Box, Combobox, createListCollection, Portal } from '@chakra-ui/react';
import { Check, ChevronDown, X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { findNamed, searchItems } from '../../domain/dropdown-search';
import { messages } from '../../messages';
import { WithDirection } from '../../theme/with-direction';

export interface DropdownItem<Value extends string> {
  value: Value;
  label: string;
  /** Other names by which a search finds it. */
  aliases?: string[];
  icon?: ReactNode;
}

interface DropdownProps<Value extends string> {
  /** Names its buttons. The field around it gives it its visible label. */
  label: string;
  items: DropdownItem<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Offers a button that empties it. */
  onRemove?: () => void;
  /** Typing brings matches to the top, Enter takes the first, and only five are shown. */
  searchable?: boolean;
  placeholder?: string;
}

export function Dropdown<Value extends string>(props: DropdownProps<Value>) {
  const { label, items, value, onChange, onRemove, searchable = false, placeholder } = props;
  /** Null unless the student is typing, when the field shows the chosen item instead. */
  const [query, setQuery] = useState<string | null>(null);
  const chosen = items.find((item) => item.value === value);
  const collection = useMemo(() => {
    const typed = query ?? items.find((item) => item.value === value)?.label ?? '';
    return createListCollection({ items: searchable ? searchItems(items, typed) : items });
  }, [items, query, value, searchable]);
  const icon = query === null && chosen?.icon;
  const isUnmatched = collection.items.length === 0;

  /** A name typed in full counts as picked. */
  function keepTyped() {
    const named = findNamed(items, query ?? '');
    if (named) onChange(named.value);
  }

  return (
    <WithDirection>
      <Combobox.Root
        collection={collection}
        value={value ? [value] : []}
        inputValue={query ?? chosen?.label ?? ''}
        inputBehavior="autohighlight"
        openOnClick
        onInteractOutside={keepTyped}
        lazyMount
        unmountOnExit
        onInputValueChange={({ inputValue, reason }) =>
          setQuery(reason === 'input-change' ? inputValue : null)
        }
        onOpenChange={({ open }) => !open && setQuery(null)}
        onValueChange={({ value: [picked] }) => (picked ? onChange(picked as Value) : onRemove?.())}
      >
        <Combobox.Control>
          {icon && (
            <Box position="absolute" insetInlineStart="3" pointerEvents="none">
              {icon}
            </Box>
          )}
          <Combobox.Input
            readOnly={!searchable}
            placeholder={placeholder}
            paddingInlineStart={icon ? '11' : undefined}
            cursor={searchable ? undefined : 'pointer'}
            onFocus={({ target }) => searchable && target.select()}
            onBlur={keepTyped}
            // With nothing to pick, Enter would send the form.
            onKeyDown={(event) => event.key === 'Enter' && isUnmatched && event.preventDefault()}
          />
          <Combobox.IndicatorGroup>
            {onRemove && chosen && (
              <Combobox.ClearTrigger tabIndex={0} aria-label={messages.remove(chosen.label)}>
                <X size={16} aria-hidden />
              </Combobox.ClearTrigger>
            )}
            <Combobox.Trigger aria-label={messages.showOptions(label)}>
              <ChevronDown size={18} aria-hidden />
            </Combobox.Trigger>
          </Combobox.IndicatorGroup>
        </Combobox.Control>
        <Portal>
          <Combobox.Positioner>
            <Combobox.Content>
              {collection.items.map((item) => (
                <Combobox.Item key={item.value} item={item}>
                  {item.icon}
                  <Combobox.ItemText>{item.label}</Combobox.ItemText>
                  {item === chosen && <Check size={16} aria-hidden />}
                </Combobox.Item>
              ))}
              {isUnmatched && (
                <Box role="option" aria-disabled aria-selected={false} padding="3" color="fg.muted">
                  {messages.noOptions}
                </Box>
              )}
            </Combobox.Content>
          </Combobox.Positioner>
        </Portal>
      </Combobox.Root>
    </WithDirection>
  );
}
