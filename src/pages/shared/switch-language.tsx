import { useSelector } from '@xstate/react';
import { useRuntime } from '../../hooks/use-runtime';
import { LanguageSwitch } from '../../components/shell/language-switch';

export function SwitchLanguage({ compact }: { compact?: boolean }) {
  const { language } = useRuntime();
  const snapshot = useSelector(language, (whole) => whole);
  return (
    <LanguageSwitch
      other={snapshot.matches('ar') ? 'en' : 'ar'}
      compact={compact}
      busy={snapshot.hasTag('busy')}
      onSwitch={() => language.send({ type: 'toggled' })}
    />
  );
}
