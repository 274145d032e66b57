/** Who is acting. It always comes from a sign-in or the command line, never from a request body. */
export interface Actor {
  /** Null for the command line. */
  id: string | null;
  role: string;
}

/** Whoever runs the command line can read the home folder, and so already holds everything. */
export const OWNER: Actor = { id: null, role: 'admin' };
