// Runs inside the page before its first paint, and before any of the app has arrived.
import { paths } from '../domain/paths';
import { hasProfile } from '../domain/users';
import { readFirstScreen, readLeftView, removeLeftView } from '../storage/left-view';
import { isNavBarHidden, preferredLanguage, prefersDark } from '../storage/preferences';
import { readSignOnRequest } from '../storage/sign-on-request';
import { readUsers } from '../storage/user-state';
import { showScreen } from './early-screen';
import { fetchCode } from './fetch-code';
import { holdLogin } from './hold-login';
import { showFirstScreen } from './show-first-screen';
import { showQuestions } from './show-questions';

const page = document.documentElement;
const language = preferredLanguage();
page.classList.toggle('dark', prefersDark());
page.lang = language;
page.dir = language === 'ar' ? 'rtl' : 'ltr';

const { current, saved } = readUsers();
const isFront = ['/', paths.home, paths.login].includes(location.pathname);

if (hasProfile(current)) {
  // The router would get there too, but only after drawing the shell once for each redirect.
  if (isFront && location.pathname !== paths.login)
    history.replaceState(null, '', paths.categories);
  const cards = readLeftView(current._id);
  const firstScreen = !location.search && readFirstScreen(current._id);
  const screen = showScreen(`${isNavBarHidden() ? 'frame' : 'shell'}-${language}`);
  if (screen && cards.length > 0) showQuestions(screen, cards);
  if (screen && firstScreen) showFirstScreen(screen, firstScreen);
  fetchCode(language, isFront ? paths.categories : location.pathname);
} else {
  // Saved tiles and a sign-on in progress make the page another shape.
  const isPlainLogin = isFront && !current && saved.length === 0 && !readSignOnRequest();
  const screen = isPlainLogin && showScreen(`login-${language}`);
  if (screen) holdLogin(screen);
  fetchCode(language);
}
removeLeftView();
