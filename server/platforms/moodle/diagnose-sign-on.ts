import type { Finding } from '#contract/status';
import type { PublicConfig } from './site/client';
import { offerOf } from './site/sign-on';

const SETTINGS = 'Site administration > Mobile app > Mobile authentication';
const ASK_FOR_BROWSER = `set "Type of login" to "Via a browser window" under ${SETTINGS}`;

const secondFactor: Finding = {
  level: 'warning',
  text: "Signing in with a password skips Moodle's second factor, if the site has one.",
  advice: `Tell the administrator. To have students use Moodle's own page, ${ASK_FOR_BROWSER}.`,
};

/** How students will get in. */
export function checkSignOn(url: string, config: PublicConfig): Finding[] {
  const offer = offerOf(url, config);
  if (offer) {
    const way = offer.isOnlyWay ? '' : ', or with a Moodle password';
    const text =
      `Students sign in on the faculty's page and paste its link${way}. For computers to come ` +
      `back by themselves, have "URL scheme" emptied under ${SETTINGS}, and set ` +
      'MOODLE_SIGN_ON_RETURNS=true.';
    return [{ level: 'ok', text }, secondFactor];
  }
  if (!config.identityproviders?.length) return [secondFactor];
  const text = 'The site has single sign-on, but only students with a Moodle password can get in.';
  return [
    { level: 'warning', text, advice: `Ask the administrator to ${ASK_FOR_BROWSER}.` },
    secondFactor,
  ];
}
