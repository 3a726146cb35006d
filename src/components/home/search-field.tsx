import { Search, X } from 'lucide-react';
import { useRef } from 'react';
import { MAX_SEARCH_LENGTH } from '#contract/constants';
import { homeWords } from '../../messages/home';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { VERBATIM } from '../common/verbatim';

const classes = slotsOf('courseSearch');

interface SearchFieldProps {
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ value, onChange }: SearchFieldProps) {
  const words = homeWords().search;
  const input = useRef<HTMLInputElement>(null);
  function clear() {
    onChange('');
    input.current?.focus();
  }
  return (
    <div role="search" className={classes.root}>
      <Search size={18} aria-hidden />
      <input
        {...VERBATIM}
        ref={input}
        type="search"
        className={classes.input}
        aria-label={words.label}
        placeholder={words.label}
        maxLength={MAX_SEARCH_LENGTH}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      {value && (
        <Button
          variant="ghost"
          tone="neutral"
          size="icon"
          className={classes.clear}
          aria-label={words.clear}
          onClick={clear}
        >
          <X aria-hidden />
        </Button>
      )}
    </div>
  );
}
