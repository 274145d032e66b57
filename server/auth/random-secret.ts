import { createHash, randomBytes } from 'node:crypto';

/** For links and tokens. With 256 random bits there is nothing to guess, so a fast hash will do. */
export const randomSecret = () => randomBytes(32).toString('base64url');

export const digestOf = (secret: string) => createHash('sha256').update(secret).digest('hex');
