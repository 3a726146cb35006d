// eslint-disable-next-line @typescript-eslint/no-restricted-imports -- the one use of it
import { memo as reactMemo, use, type ReactNode } from 'react';
import { LanguageContext } from './language';

/** React's `memo`, but the component is also drawn again when the language changes. */
export function memo<Props extends object>(draw: (props: Props) => ReactNode) {
  function InLanguage(props: Props) {
    use(LanguageContext);
    return draw(props);
  }
  InLanguage.displayName = draw.name;
  return reactMemo(InLanguage);
}
