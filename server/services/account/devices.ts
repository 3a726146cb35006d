import Bowser from 'bowser';
import type { Device } from '#contract/profile';
import { digest } from '../../security/digest';
import { listSessions, removeSession } from '../../store/sessions';
import type { Store } from '../../store/store';
import { SESSION_MS, type Caller } from '../sessions';

const MAX_AGENT_LENGTH = 300;

/** All that is kept of a User-Agent header. */
export function nameDevice(userAgent: string | undefined): string | undefined {
  if (!userAgent) return undefined;
  const { browser, os } = Bowser.parse(userAgent.slice(0, MAX_AGENT_LENGTH));
  return [browser.name, os.name].filter(Boolean).join(', ');
}

export function createDeviceService(store: Store) {
  return {
    async list({ userId, sessionId }: Caller): Promise<Device[]> {
      const devices = (await listSessions(store, userId)).map(({ id, device, expires_at }) => ({
        _id: digest(id),
        name: device ?? '',
        lastUsedAt: expires_at - SESSION_MS,
        isCurrent: id === sessionId,
      }));
      return devices.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
    },

    /** Safe to repeat. Somebody else's id ends nothing. */
    async end({ userId }: Caller, deviceId: string): Promise<void> {
      const session = (await listSessions(store, userId)).find(({ id }) => digest(id) === deviceId);
      if (session) await removeSession(store, session.id);
    },
  };
}
