import { queryOptions } from '@tanstack/react-query';
import type { Details, PasswordChange, PasswordReset } from '#contract/profile';
import type { TokenReply } from '#contract/users';
import { decodeSession } from '../domain/users';
import type { Http } from './http';

const session = async (reply: Promise<TokenReply>) => decodeSession((await reply).token);

/** Apart from `Api`, so that it does not load with the login page. */
export function profileCalls({ http }: { http: Http }) {
  return {
    edit: (body: Details) => session(http.post('/users/profile', { body })),
    chooseImage: (image: string | null) => session(http.post('/users/image', { body: { image } })),
    unlinkTelegram: () => session(http.post('/users/unlink-telegram')),
    imagesQuery: (chatId: string | undefined) =>
      queryOptions({
        queryKey: ['ownImages', chatId],
        queryFn: ({ signal }) => http.get('/users/images', { signal }),
        enabled: chatId !== undefined,
      }),

    devicesQuery: () =>
      queryOptions({
        queryKey: ['devices'],
        queryFn: ({ signal }) => http.get('/users/devices', { signal }),
        staleTime: 0,
      }),
    endDevice: (id: string) => http.post('/users/devices/end/:id', { params: { id } }),

    changePassword: (body: PasswordChange) => http.post('/users/password', { body }),
    resetPassword: (body: PasswordReset) => http.post('/users/password/reset', { body }),
  };
}
