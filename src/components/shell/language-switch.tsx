import { Button } from '@chakra-ui/react';
import { Languages } from 'lucide-react';
import { languages, type Language } from '../../messages';
import { Spinner } from '../common/spinner';

interface LanguageSwitchProps {
  /** The language on offer. It is named in itself, for someone who cannot read the current one. */
  other: Language;
  /** The icon alone, for the navigation bar. */
  compact?: boolean;
  busy?: boolean;
  onSwitch: () => void;
}

export function LanguageSwitch({
  other,
  compact = false,
  busy = false,
  onSwitch,
}: LanguageSwitchProps) {
  const { name } = languages[other];
  const look = compact
    ? {
        colorPalette: 'neutral',
        padding: 0,
        flex: { base: '0 1 2.75rem', sm: 'none' },
        minWidth: { base: '8', sm: 'touch' },
        title: name,
      }
    : // One word is not worth fetching the other alphabet's typeface.
      { size: 'sm' as const, fontFamily: 'system-ui, sans-serif' };
  return (
    <Button
      variant="ghost"
      lang={other}
      aria-label={name}
      aria-busy={busy}
      onClick={onSwitch}
      {...look}
    >
      {busy ? <Spinner type="dots" size="1.25em" /> : <Languages aria-hidden />}
      {!compact && name}
    </Button>
  );
}
