import { LocaleProvider } from '@ark-ui/react/locale';
import type { ReactNode } from 'react';
import { language, languages } from '../messages';

/**
 * Tells a dialog, drop-down or tooltip which way the language runs. Around the whole app, it would
 * make every page wait while the browser loads its locale data.
 */
export function WithDirection({ children }: { children: ReactNode }) {
  return <LocaleProvider locale={languages[language].locale}>{children}</LocaleProvider>;
}
