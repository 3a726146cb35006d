import type { Language } from '#contract/explanations';
import { readStored } from './device';

export const THEME = 'theme';
export const LANGUAGE = 'language';
export const NAV_BAR_STATE = 'navBarState';

export const systemDarkness = () => matchMedia('(prefers-color-scheme: dark)');

export function prefersDark(): boolean {
  const { mode } = readStored(THEME);
  return mode === 'dark' || (mode !== 'light' && systemDarkness().matches);
}

export function preferredLanguage(): Language {
  const { code = navigator.language.split('-')[0] } = readStored(LANGUAGE);
  return code === 'ar' ? 'ar' : 'en';
}

export const isNavBarHidden = () => readStored(NAV_BAR_STATE).visible === false;
