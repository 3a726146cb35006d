import type { SignOnProof } from '#contract/users';

/** Rounds' own. The official app's scheme is never asked for, though a site may force it. */
export const SIGN_ON_SCHEME = 'web+rounds';
/** A protocol handler puts Moodle's link after this. Browsers send no fragment to a server. */
export const RETURN_FRAGMENT = '#sign-on=';

export interface SignOnRequest {
  /** Random. Moodle's reply carries a checksum of it, so no other reply signs this device in. */
  passport: string;
  remember: boolean;
}

export type SignOnReply = Omit<SignOnProof, 'passport'>;

export function launchAddress(launchUrl: string, { passport }: SignOnRequest): string {
  return `${launchUrl}&${new URLSearchParams({ passport, urlscheme: SIGN_ON_SCHEME }).toString()}`;
}

/** Reads `SCHEME://token=BASE64`. Its third part, Moodle's private token, goes no further. */
export function readSignOnLink(link: string): SignOnReply | null {
  try {
    const encoded = /:\/\/token=([A-Za-z\d+/]+)/.exec(decodeURIComponent(link))?.[1] ?? '';
    const [, checksum, token] = /^([\da-f]{32}):::(\w{32,})/.exec(atob(encoded)) ?? [];
    return checksum && token ? { checksum, token } : null;
  } catch {
    return null;
  }
}
