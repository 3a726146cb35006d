import { z } from 'zod';
import { id, named, timestamp } from './common';
import { get, post } from './endpoint';
import { credentials, profile, tokenReply } from './users';

const details = profile.omit({ telegram: true, image: true });
export type Details = z.infer<typeof details>;

const device = named('Device', {
  _id: id,
  /** Its browser and system, such as "Chrome, Android". Empty if it never said. */
  name: z.string(),
  lastUsedAt: timestamp,
  isCurrent: z.boolean(),
});
export type Device = z.infer<typeof device>;

const { password } = credentials.shape;

const passwordChange = z.object({ current: password, password });
export type PasswordChange = z.infer<typeof passwordChange>;

const passwordReset = credentials.extend({ code: z.string().min(1).max(100) });
export type PasswordReset = z.infer<typeof passwordReset>;

export const profileEndpoints = {
  editProfile: post('student', '/users/profile', {
    summary: 'Replace what setup asked, apart from Telegram and its picture',
    body: details,
    response: tokenReply,
  }),
  listOwnImages: get('student', '/users/images', {
    summary: "The ids of the linked Telegram account's pictures",
    response: z.array(id),
  }),
  chooseImage: post('student', '/users/image', {
    summary: 'Use one of those pictures as the avatar, or none',
    body: z.object({ image: id.nullable() }),
    response: tokenReply,
  }),
  unlinkTelegram: post('student', '/users/unlink-telegram', {
    summary: 'Forget the Telegram chat, its pictures and the choice of reminders',
    response: tokenReply,
  }),
  listDevices: get('student', '/users/devices', {
    summary: "The student's sessions, saved tiles included: this one, then the latest used",
    response: z.array(device),
  }),
  endDevice: post('student', '/users/devices/end/:id', {
    summary: 'End one of those sessions',
  }),
  changeOwnPassword: post('student', '/users/password', {
    summary: 'Change the password, which ends every other session',
    body: passwordChange,
  }),
  resetOwnPassword: post('public', '/users/password/reset', {
    summary: "Set a new password by the bot's answer to /reset, which ends every session",
    body: passwordReset,
  }),
};
