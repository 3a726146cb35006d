import { paths } from '../domain/paths';

/** Keeps what the student does on the ready login form. `effects/early-screen.ts` acts on it. */
export function holdLogin(screen: HTMLElement): void {
  history.replaceState(history.state, '', paths.login + location.hash);
  const [username, password] = screen.querySelectorAll('input');
  const submit = screen.querySelector<HTMLButtonElement>('[type=submit]');
  const language = screen.querySelector('button[lang]');

  screen.addEventListener('input', () => {
    if (submit) submit.disabled = !username?.value.trim() || !password?.value;
  });
  screen.addEventListener('submit', (event) => {
    event.preventDefault();
    screen.dataset.submitted = '';
    screen.querySelector('[data-busy]')?.removeAttribute('hidden');
  });
  language?.addEventListener('click', () => language.setAttribute('aria-busy', 'true'));
}
