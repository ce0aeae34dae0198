import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { freePort } from './ports.ts';

export const CLIENT = { OIDC_CLIENT_ID: 'tierwatch', OIDC_CLIENT_SECRET: 'a secret of the tests' };

export const freeAddress = async () => `http://127.0.0.1:${await freePort()}`;

/** A real OpenID provider. Whoever `provider.person` names is signed in at once, with the groups in `groupsOf`. */
export async function startProvider(issuer, publicUrl, groupsOf) {
  const control = { issuer, publicUrl, person: '', codeSeconds: 60, stop: () => server.close().closeAllConnections() };
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: CLIENT.OIDC_CLIENT_ID,
        client_secret: CLIENT.OIDC_CLIENT_SECRET,
        redirect_uris: [`${publicUrl}/auth/callback`],
      },
    ],
    claims: { profile: ['preferred_username'], groups: ['groups'] },
    pkce: { required: () => true },
    clockTolerance: 0,
    cookies: { keys: ['a key of the tests'] },
    features: { devInteractions: { enabled: false } },
    ttl: {
      AuthorizationCode: () => control.codeSeconds,
      AccessToken: 60,
      IdToken: 60,
      Grant: 60,
      Session: 60,
      Interaction: 60,
    },
    findAccount: (_context, name) => ({
      accountId: name,
      claims: () => ({ sub: name, preferred_username: `${name}@example.org`, groups: groupsOf[name] }),
    }),
  });
  const handle = provider.callback();
  const server = createServer(async (request, response) => {
    if (!request.url.startsWith('/interaction/')) return handle(request, response);
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: control.person, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const result = { login: { accountId: control.person }, consent: { grantId: await grant.save() } };
    await provider.interactionFinished(request, response, result);
  });
  await once(server.listen(Number(new URL(issuer).port), '127.0.0.1'), 'listening');
  return control;
}

/** Keeps cookies, and reaches the service as a proxy for the public address would. */
export function browserFor(provider, serviceUrl) {
  const cookies = new Map();
  async function visit(address, { headers, ...request } = {}) {
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const url = new URL(address, provider.publicUrl).href.replace(provider.publicUrl, serviceUrl);
    const response = await fetch(url, { ...request, redirect: 'manual', headers: { cookie, ...headers } });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.match(/^([^=]+)=([^;]*)/).slice(1));
    return response;
  }
  /** As far as the address that the provider sends the browser back to. */
  async function begin(person, next = '/') {
    provider.person = person;
    let address = `/auth/sign-in?${new URLSearchParams({ next })}`;
    while (!address.includes('/auth/callback?'))
      address = new URL((await visit(address)).headers.get('location'), provider.issuer).href;
    return address;
  }
  const landing = async (address) => (await visit(address)).headers.get('location');
  const status = async (...request) => (await visit(...request)).status;
  return { cookies, visit, begin, landing, status, signIn: async (person, next) => landing(await begin(person, next)) };
}
