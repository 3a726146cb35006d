import { unescape } from 'node:querystring';
import { AppError } from '../../../errors';
import { isRedirect, oddReply, request, type Reply } from './transport';

const MAX_REDIRECTS = 3;

/** A download was sent on to a host that the operator has not listed. */
export class UnlistedHost extends AppError {
  readonly origin: string;

  constructor(origin: string) {
    const cause = new Error(
      `Moodle sent a download on to ${origin}, which MOODLE_FILE_HOSTS does not list`,
    );
    super('platform_error', { cause });
    this.origin = origin;
  }
}

interface StorageOptions {
  url: string;
  fileHosts: string[];
  timeoutMs: number;
}

/** Some sites keep their files elsewhere, and answer a download with a signed address there. */
export function createObjectStorage({ url, fileHosts, timeoutMs }: StorageOptions) {
  function targetOf(redirect: Reply, from: string, token: string): string {
    const location = redirect.headers.get('location');
    if (!location || !URL.canParse(location, from)) throw oddReply('a redirect to nowhere');
    const { href, origin, pathname } = new URL(location, from);
    if (holds(href, token)) {
      throw oddReply("a redirect that would pass the student's token on");
    }
    if (fileHosts.includes(origin)) return href;
    // Most likely a sign-in page, which listing the host would not mend.
    if (origin === new URL(url).origin) throw oddReply(`a redirect to ${origin}${pathname}`);
    throw new UnlistedHost(origin);
  }

  /** The reply at the end of Moodle's redirect. Only `headers` go along: no cookie, no referrer. */
  return async function follow(redirect: Reply, token: string, headers: Record<string, string>) {
    let reply = redirect;
    let address = `${url}/webservice/pluginfile.php`;
    for (let hops = 0; isRedirect(reply); hops++) {
      reply.discard();
      if (hops === MAX_REDIRECTS) throw oddReply(`more than ${MAX_REDIRECTS} redirects`);
      address = targetOf(reply, address, token);
      reply = await request(address, { headers }, timeoutMs);
    }
    if ([200, 206, 416].includes(reply.status)) return reply;
    reply.discard();
    throw oddReply(
      `a download on to ${new URL(address).origin}, which answered HTTP ${reply.status}`,
    );
  };
}

/** An address within an address is escaped once more each time. */
function holds(address: string, token: string): boolean {
  if (address.toLowerCase().includes(token.toLowerCase())) return true;
  const decoded = unescape(address);
  return decoded !== address && holds(decoded, token);
}
