import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const CLIENT = { id: 'askbook', secret: 'secret123' };

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/**
 * An OpenID Connect provider on loopback, which signs in whoever `claims` describes. Like a real
 * one, it holds a code to its client, its redirect address and its PKCE challenge, and to one use.
 */
export async function startIdentityProvider() {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const requests = new Map();
  const grants = new Map();

  function idToken(nonce) {
    const iat = Math.floor(Date.now() / 1_000);
    const claims = { iss: issuer, aud: CLIENT.id, sub: 'subject', iat, exp: iat + 60, nonce };
    const body = `${encoded({ alg: 'ES256' })}.${encoded({ ...claims, ...provider.idTokenClaims })}`;
    const key = { key: privateKey, dsaEncoding: 'ieee-p1363' } as const;
    return `${body}.${sign('sha256', Buffer.from(body), key).toString('base64url')}`;
  }

  function exchange(form: URLSearchParams, authorization) {
    const request = requests.get(form.get('code'));
    requests.delete(form.get('code'));
    const challenge = createHash('sha256').update(form.get('code_verifier') ?? '');
    const isValid =
      authorization === `Basic ${btoa(`${CLIENT.id}:${CLIENT.secret}`)}` &&
      request?.redirect_uri === form.get('redirect_uri') &&
      request.code_challenge === challenge.digest('base64url');
    if (!isValid) return { error: 'invalid_grant' };
    const access_token = randomUUID();
    grants.set(`Bearer ${access_token}`, request.claims);
    return { access_token, token_type: 'Bearer', id_token: idToken(request.nonce) };
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    const { authorization } = request.headers;
    if (pathname === '/authorize') {
      const query = Object.fromEntries(searchParams);
      const code = randomUUID();
      requests.set(code, { ...query, claims: provider.claims });
      const location = `${query.redirect_uri}?${new URLSearchParams({ code, state: query.state })}`;
      return response.writeHead(302, { location }).end();
    }
    const reply = {
      '/.well-known/openid-configuration': () => ({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/userinfo`,
        jwks_uri: `${issuer}/keys`,
        code_challenge_methods_supported: ['S256'],
        id_token_signing_alg_values_supported: ['ES256'],
      }),
      '/keys': () => ({ keys: [publicKey.export({ format: 'jwk' })] }),
      '/token': async () => exchange(new URLSearchParams(await text(request)), authorization),
      '/userinfo': () => ({ sub: 'subject', ...grants.get(authorization) }),
    }[pathname];
    const body = (await reply?.()) ?? { error: 'not_found' };
    response.writeHead(body.error ? 400 : 200, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const issuer = `http://127.0.0.1:${server.address().port}`;

  const provider = {
    claims: {},
    /** Overrides, to make an ID token that has to be refused. */
    idTokenClaims: {},
    env: {
      ASKBOOK_OIDC_ISSUER: issuer,
      ASKBOOK_OIDC_CLIENT_ID: CLIENT.id,
      ASKBOOK_OIDC_CLIENT_SECRET: CLIENT.secret,
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return provider;
}
