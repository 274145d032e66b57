import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID } from 'node:crypto';
import { existsSync, linkSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineProblems } from '@/lib/problem';

const CIPHER = 'aes-256-gcm';
const KEY_BYTES = 32;

const secretProblem = defineProblems({
  secret_unreadable: {
    kind: 'failed',
    en: 'Stored credentials cannot be decrypted, because secret.key has changed. Enter them again.',
    zh: 'secret.key 已更改，无法解密已保存的凭据，请重新填写。',
  },
});

/** Linking fails when another process got there first, and never shows a half-written key. */
function createKeyFile(path: string): void {
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, randomBytes(KEY_BYTES), { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}

/** Keys derived from the one random key file of an installation. */
export class Secrets {
  readonly #master: Buffer;

  constructor(keyPath: string) {
    if (!existsSync(keyPath)) createKeyFile(keyPath);
    this.#master = readFileSync(keyPath);
  }

  derive(purpose: string): string {
    return this.#key(purpose).toString('base64url');
  }

  seal(text: string): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, this.#key('sealing'), nonce);
    const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
    return [nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url')).join('.');
  }

  unseal(sealed: string): string {
    const part = (index: number) => Buffer.from(sealed.split('.')[index] ?? '', 'base64url');
    try {
      const decipher = createDecipheriv(CIPHER, this.#key('sealing'), part(0)).setAuthTag(part(1));
      return Buffer.concat([decipher.update(part(2)), decipher.final()]).toString('utf8');
    } catch {
      throw secretProblem('secret_unreadable');
    }
  }

  #key(purpose: string): Buffer {
    return Buffer.from(hkdfSync('sha256', this.#master, '', purpose, KEY_BYTES));
  }
}
