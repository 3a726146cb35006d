import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useSyncExternalStore, type PropsWithChildren } from 'react';
import { themes } from 'storybook/theming';
import { ThemeProvider } from '../src/theme/theme-provider';
import './docs.css';
import { isDark, watchRoot } from './root';

export default function ThemedDocs(props: PropsWithChildren<DocsContainerProps>) {
  const isDarkNow = useSyncExternalStore(watchRoot, isDark);
  return (
    <ThemeProvider>
      <div dir="ltr">
        <DocsContainer {...props} theme={isDarkNow ? themes.dark : themes.light} />
      </div>
    </ThemeProvider>
  );
}
