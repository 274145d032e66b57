import type { z } from 'zod';
import type { Account } from '@/lib/account';
import type { Language } from '@/lib/language';
import { identify } from '@/server/auth/identify';
import { sharedWorkspace, type Workspace } from '@/server/workspace';
import { errorResponse } from './errors';
import { readJson, validate } from './input';
import { languageOfRequest } from './language';
import { httpProblem } from './problems';

/** Who may call a route. Which objects they may touch is for each service to decide. */
type Access = 'public' | 'user' | 'admin';

interface Rules<A extends Access, Params, Query, Body> {
  access: A;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  /** Without it the body is left unread, for the handler to stream. */
  body?: z.ZodType<Body>;
  maxBodyBytes?: number;
}

interface Call<A extends Access, Params, Query, Body> {
  request: Request;
  workspace: Workspace;
  actor: A extends 'public' ? undefined : Account;
  language: Language;
  params: Params;
  query: Query;
  body: Body;
}

const DEFAULT_MAX_BODY_BYTES = 256 * 1_024;
const CLIENT_CLOSED_REQUEST = 499;

/** Browsers say where a request came from. Other clients carry no cookie by accident. */
function isCrossOrigin({ headers }: Request): boolean {
  const site = headers.get('sec-fetch-site');
  if (site) return site !== 'same-origin';
  const origin = headers.get('origin');
  const host = headers.get('x-forwarded-host') ?? headers.get('host');
  return origin !== null && origin !== `http://${host}` && origin !== `https://${host}`;
}

async function admit(workspace: Workspace, request: Request, access: Access) {
  const onlyReads = request.method === 'GET' || request.method === 'HEAD';
  if (!onlyReads && isCrossOrigin(request)) throw httpProblem('cross_origin');
  if (access === 'public') return undefined;
  const account = await identify(workspace, request.headers);
  if (!account) throw httpProblem('unauthenticated');
  if (access !== 'user' && account.role !== 'admin') throw httpProblem('admins_only');
  return account;
}

function toResponse(result: unknown): Response {
  if (result instanceof Response) return result;
  return result === undefined ? new Response(null, { status: 204 }) : Response.json(result);
}

/** Every route handler is made here. What `handle` returns is sent as JSON, unless it is a Response. */
export function route<A extends Access, Params = undefined, Query = undefined, Body = undefined>(
  rules: Rules<A, Params, Query, Body>,
  handle: (call: Call<A, Params, Query, Body>) => unknown,
) {
  async function respond(request: Request, context: { params: Promise<unknown> }) {
    const language = languageOfRequest(request.headers);
    const read = async <Part>(schema: z.ZodType<Part> | undefined, source: () => unknown) =>
      schema && validate(schema, await source(), language);
    try {
      const workspace = sharedWorkspace();
      const call = {
        request,
        workspace,
        language,
        actor: await admit(workspace, request, rules.access),
        params: await read(rules.params, () => context.params),
        query: await read(rules.query, () => Object.fromEntries(new URL(request.url).searchParams)),
        body: await read(rules.body, () =>
          readJson(request, rules.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES),
        ),
      };
      return toResponse(await handle(call as Call<A, Params, Query, Body>));
    } catch (error) {
      if (request.signal.aborted) return new Response(null, { status: CLIENT_CLOSED_REQUEST });
      return errorResponse(error, language);
    }
  }
  return Object.assign(respond, { rules });
}
