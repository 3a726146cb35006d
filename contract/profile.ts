import { z } from 'zod';
import { id, idParams, timestamp } from './common';
import { credentials, profile, tokenReply } from './users';

const details = profile.omit({ telegram: true, image: true });
export type Details = z.infer<typeof details>;

const device = z
  .object({
    _id: id,
    /** Its browser and system, such as "Chrome, Android". Empty if it never said. */
    name: z.string(),
    lastUsedAt: timestamp,
    isCurrent: z.boolean(),
  })
  .meta({ id: 'Device' });
export type Device = z.infer<typeof device>;

const { password } = credentials.shape;

const passwordChange = z.object({ current: password, password });
export type PasswordChange = z.infer<typeof passwordChange>;

const passwordReset = credentials.extend({ code: z.string().min(1).max(100) });
export type PasswordReset = z.infer<typeof passwordReset>;

export const profileEndpoints = {
  editProfile: {
    summary: 'Replace what setup asked, apart from Telegram and its picture',
    method: 'POST',
    path: '/users/profile',
    access: 'student',
    body: details,
    response: tokenReply,
  },
  listOwnImages: {
    summary: "The ids of the linked Telegram account's pictures",
    method: 'GET',
    path: '/users/images',
    access: 'student',
    response: z.array(id),
  },
  chooseImage: {
    summary: 'Use one of those pictures as the avatar, or none',
    method: 'POST',
    path: '/users/image',
    access: 'student',
    body: z.object({ image: id.nullable() }),
    response: tokenReply,
  },
  unlinkTelegram: {
    summary: 'Forget the Telegram chat, its pictures and the choice of reminders',
    method: 'POST',
    path: '/users/unlink-telegram',
    access: 'student',
    response: tokenReply,
  },
  listDevices: {
    summary: "The student's sessions, saved tiles included: this one, then the latest used",
    method: 'GET',
    path: '/users/devices',
    access: 'student',
    response: z.array(device),
  },
  endDevice: {
    summary: 'End one of those sessions',
    method: 'POST',
    path: '/users/devices/end/:id',
    access: 'student',
    params: idParams,
  },
  changeOwnPassword: {
    summary: 'Change the password, which ends every other session',
    method: 'POST',
    path: '/users/password',
    access: 'student',
    body: passwordChange,
  },
  resetOwnPassword: {
    summary: "Set a new password by the bot's answer to /reset, which ends every session",
    method: 'POST',
    path: '/users/password/reset',
    access: 'public',
    body: passwordReset,
  },
} as const;
