import '@fontsource-variable/readex-pro/wght.css';
import { ChakraProvider, LocaleProvider } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { system } from './system';

interface ThemeProviderProps {
  /** Gives dialogs and drop-downs their direction. */
  locale?: string;
  children: ReactNode;
}

export function ThemeProvider({ locale = 'en', children }: ThemeProviderProps) {
  return (
    <ChakraProvider value={system}>
      <LocaleProvider locale={locale}>{children}</LocaleProvider>
    </ChakraProvider>
  );
}
