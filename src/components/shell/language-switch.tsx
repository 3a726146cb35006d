import { Languages } from 'lucide-react';
import { languages, type Language } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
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
    ? ({ size: 'icon', tone: 'neutral', className: slotsOf('navBar').button, title: name } as const)
    : ({ size: 'sm', className: slotsOf('login').language } as const);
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
