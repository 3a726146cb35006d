import { queryOptions } from '@tanstack/react-query';
import type { Language } from '#contract/explanations';
import type { Credentials, Profile, SignOnProof, TokenReply, User } from '#contract/users';
import { AVATAR_IMAGE_SIZE, MAINTENANCE_POLL_MS } from '../domain/constants';
import { localTimeZone } from '../domain/time-zone';
import { decodeSession } from '../domain/users';
import type { Http } from './http';

export function accountCalls(http: Http) {
  const session = async (reply: Promise<TokenReply>) => decodeSession((await reply).token);

  return {
    configQuery: () =>
      queryOptions({
        queryKey: ['config'],
        // With no signal, so that the redirects at start-up do not cancel it and ask again.
        queryFn: () => http.get('/config'),
        refetchInterval: ({ state }) => (state.data?.maintenance ? MAINTENANCE_POLL_MS : false),
      }),

    authenticate: async (body: Credentials) => (await http.post('/moodle/auth', { body })).token,
    signOn: async (body: SignOnProof) => (await http.post('/moodle/sign-on', { body })).token,
    lookUpSession: (token: string) => session(http.get('/moodle/auth', { query: { token } })),
    createUser: (body: Profile) => session(http.post('/users', { body })),
    syncUser: (language: Language, token?: string): Promise<User> =>
      session(http.post('/users/sync', { token, query: { language, timeZone: localTimeZone() } })),
    revokeSession: (token: string) => http.post('/users/revoke', { token }),

    /** A saved user's picture is asked for with their own token. */
    imageQuery: (id: string, token?: string) =>
      queryOptions({
        queryKey: ['image', id],
        queryFn: ({ signal }) =>
          http.get('/images/:id', {
            params: { id },
            query: { size: AVATAR_IMAGE_SIZE },
            token,
            signal,
          }),
        staleTime: Infinity,
      }),

    announcementsQuery: () =>
      queryOptions({
        queryKey: ['announcements'],
        queryFn: ({ signal }) => http.get('/announcements', { signal }),
      }),
  };
}
