import { LRUCache } from 'lru-cache';
import { digest } from '../../../security/digest';
import type { Account } from '../../platform';
import { currentPriority, type Priority } from '../../priority';

const MAX_ENTRIES = 20_000;
const MAX_CHARACTERS = 16_000_000;

/** Moodle shows each student something different, so nothing is shared between two tokens. */
export function createStudentCache<Value>(ttl: number) {
  const entries = new LRUCache<string, { value: Promise<Value>; loadsAt?: Priority }>({
    ttl,
    max: MAX_ENTRIES,
    maxSize: MAX_CHARACTERS,
  });
  const nameOf = (account: Account, key: string) => digest(account.credential, key);

  return {
    /** Callers that overlap share one load, unless it has a lower priority. A failure is not kept. */
    get(account: Account, key: string, load: () => Promise<Value>): Promise<Value> {
      const name = nameOf(account, key);
      const cached = entries.get(name);
      const loadsAt = currentPriority();
      if (cached && (cached.loadsAt ?? loadsAt) >= loadsAt) return cached.value;

      const value = load();
      const isCurrent = () => entries.peek(name)?.value === value;
      entries.set(name, { value, loadsAt }, { size: 1 });
      value.then(
        (loaded) =>
          isCurrent() && entries.set(name, { value }, { size: JSON.stringify(loaded).length }),
        () => isCurrent() && entries.delete(name),
      );
      return value;
    },
    forget(account: Account, key: string): void {
      entries.delete(nameOf(account, key));
    },
  };
}
