import { once } from 'node:events';
import { createServer } from 'node:http';
import Provider from 'oidc-provider';
import { freePort } from './ports.ts';

export const CLIENT = { OIDC_CLIENT_ID: 'tierwatch', OIDC_CLIENT_SECRET: 'a secret of the tests' };

export const freeAddress = async () => `http://127.0.0.1:${await freePort()}`;

/** A real OpenID provider. Whoever `provider.person` names is signed in at once, with the groups in `groupsOf`. */
export async function startProvider(issuer, publicUrl, groupsOf) {
  const control = { person: '', codeSeconds: 60, stop: () => server.close().closeAllConnections() };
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
