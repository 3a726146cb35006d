import { useSelector } from '@xstate/react';
import { useRuntime } from '../../hooks/use-runtime';
import { LanguageSwitch } from '../../components/shell/language-switch';

export function SwitchLanguage() {
  const { language } = useRuntime();
  const snapshot = useSelector(language, (whole) => whole);
  return (
    <LanguageSwitch
      other={snapshot.matches('ar') ? 'en' : 'ar'}
      busy={snapshot.hasTag('busy')}
      onSwitch={() => language.send({ type: 'toggled' })}
    />
  );
}
