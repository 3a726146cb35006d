import { createHmac, randomInt } from 'node:crypto';
import type { Language } from '#contract/explanations';
import type { CodePurpose, Greeting, Sender } from '../../messengers/messenger';
import { botWords } from '../../messengers/words';
import { deriveKey } from '../../security/vault';
import type { Store } from '../../store/store';
import { addCode, takeCode } from '../../store/telegram-codes';

/** Has none of 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B or U V. Twelve of these make 51 bits. */
const ALPHABET = 'ACDEFHJKMNPRTWXY3479';
const GROUPS = 3;
const GROUP_LENGTH = 4;
const LIFE_MINUTES = 15;

/** Single-use codes, by which a student proves that a chat is theirs. Each serves one purpose. */
export function createLinkCodes(store: Store, secret: string, purpose: CodePurpose) {
  const key = deriveKey(secret, `${purpose}-codes`);
  const hashOf = (code: string) => createHmac('sha256', key).update(tidy(code)).digest('hex');

  return {
    async issue({ chatId, firstName }: Sender, language: Language): Promise<Greeting> {
      const code = Array.from({ length: GROUPS }, randomGroup).join('-');
      await addCode(store, {
        hash: hashOf(code),
        chat_id: chatId,
        first_name: firstName,
        expires_at: Date.now() + LIFE_MINUTES * 60_000,
      });
      return { text: botWords[language].codes[purpose](code, LIFE_MINUTES), code };
    },

    /** Who was given this code, or null if it is wrong, used or expired. */
    async redeem(code: string): Promise<Sender | null> {
      const row = await takeCode(store, hashOf(code));
      return row ? { chatId: row.chat_id, firstName: row.first_name } : null;
    },
  };
}

function randomGroup(): string {
  return Array.from({ length: GROUP_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** Undoes what typing and pasting do: case, spaces, dashes, direction marks, Arabic digits. */
function tidy(code: string): string {
  return code
    .normalize('NFKC')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}
