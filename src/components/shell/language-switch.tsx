import { Languages } from 'lucide-react';
import { languages, type Language } from '../../messages';
import { slotsOf } from '../../theme/classes';
import { Button } from '../common/button';
import { Spinner } from '../common/spinner';

interface LanguageSwitchProps {
  /** The language on offer. It is named in itself, for someone who cannot read the current one. */
  other: Language;
  busy?: boolean;
  onSwitch: () => void;
}

export function LanguageSwitch({ other, busy = false, onSwitch }: LanguageSwitchProps) {
  return (
    <Button
      variant="ghost"
      size="sm"
      className={slotsOf('login').language}
      lang={other}
      aria-busy={busy}
      onClick={onSwitch}
    >
      {busy ? <Spinner type="dots" size="1.25em" /> : <Languages aria-hidden />}
      {languages[other].name}
    </Button>
  );
}
