import { authProblem } from './problems';
import { Throttle } from './throttle';

const MINUTE_MS = 60_000;
const GUESSES_PER_EMAIL = 10;
const GUESSES_PER_CLIENT = 30;
const MAX_WAITING_HASHES = 16;

/** Whose password is being tried, and from which address. */
interface Guesser {
  email: string;
  client: string;
}

/** How much one server lets its callers ask of it. */
export class Limits {
  readonly #requests = new Throttle(MINUTE_MS);
  readonly #guessesByEmail = new Throttle(5 * MINUTE_MS);
  readonly #guessesByClient = new Throttle(MINUTE_MS);
  #lastHash: Promise<unknown> = Promise.resolve();
  #waitingHashes = 0;

  admitRequest(userId: string, perMinute: number): void {
    const seconds = this.#requests.wait(userId, perMinute);
    if (seconds) throw authProblem('too_many_requests', { seconds });
    this.#requests.count(userId);
  }

  /** Hashes take turns, so that no number of emails or addresses can use more than one core. */
  inTurn<Result>(hash: () => Promise<Result>): Promise<Result> {
    if (this.#waitingHashes >= MAX_WAITING_HASHES)
      throw authProblem('sign_in_busy', { seconds: 5 });
    this.#waitingHashes++;
    const result = this.#lastHash.then(hash).finally(() => this.#waitingHashes--);
    this.#lastHash = result.catch(() => {});
    return result;
  }

  /** A guess counts from the start, so that many at once gain nothing. A right one is given back. */
  async guess({ email, client }: Guesser, isRight: () => Promise<boolean>): Promise<boolean> {
    const seconds = Math.max(
      this.#guessesByEmail.wait(email, GUESSES_PER_EMAIL),
      this.#guessesByClient.wait(client, GUESSES_PER_CLIENT),
    );
    if (seconds) throw authProblem('too_many_attempts', { seconds });
    const verdict = this.inTurn(isRight);
    this.#guessesByEmail.count(email);
    this.#guessesByClient.count(client);
    if (!(await verdict)) return false;
    this.forgive(email);
    this.#guessesByClient.count(client, -1);
    return true;
  }

  forgive(email: string): void {
    this.#guessesByEmail.forget(email);
  }
}
