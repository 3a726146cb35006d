// Runs at build time, in `scripts/ready-page.ts`. The app never imports it.
import { renderToStaticMarkup } from 'react-dom/server';
import { LoginCard } from '../components/accounts/login-card';
import { LoginForm } from '../components/accounts/login-form';
import { PageSpinner } from '../components/common/page-spinner';
import { AppFrame } from '../components/shell/app-frame';
import { LanguageSwitch } from '../components/shell/language-switch';
import { NavBar } from '../components/shell/nav-bar';
import { setLanguage, type Language } from '../messages';

const nothing = () => undefined;

function screensIn(language: Language) {
  const other = language === 'ar' ? 'en' : 'ar';
  const actions = { onToggleTheme: nothing, onLogOut: nothing, onHide: nothing };
  const bar = <NavBar avatar={null} isDark={false} hasAnnouncements={false} {...actions} />;
  return {
    login: (
      <AppFrame>
        <LoginCard languageSwitch={<LanguageSwitch other={other} onSwitch={nothing} />}>
          <LoginForm onSubmit={nothing} />
          <div data-busy hidden>
            <PageSpinner overlay type="dots" />
          </div>
        </LoginCard>
      </AppFrame>
    ),
    shell: (
      <AppFrame navigation={bar} hasNavBar>
        <PageSpinner />
      </AppFrame>
    ),
    frame: (
      <AppFrame>
        <PageSpinner />
      </AppFrame>
    ),
  };
}

async function renderScreens(): Promise<string> {
  let html = '';
  for (const language of ['en', 'ar'] as const) {
    await setLanguage(language);
    for (const [name, screen] of Object.entries(screensIn(language))) {
      html += `<template id="${name}-${language}">${renderToStaticMarkup(screen)}</template>`;
    }
  }
  return html;
}

/** What shows before the app has started, in each language, as templates for `boot.ts`. */
export const templates = await renderScreens();
