import type { Configuration } from 'openid-client';
import type { SignInConfig } from '../../config.ts';

/** What a browser keeps while it is away at the provider. */
export interface Attempt {
  verifier: string;
  nonce: string;
}

export type Claims = { sub: string; [name: string]: unknown };

const TIMEOUT_SECONDS = 10;

/** The authorisation code flow with PKCE. The provider is first called when someone signs in, so it can't stop a start. */
export async function createProvider({ issuer, clientId, clientSecret, scopes }: SignInConfig, callback: string) {
  const oidc = await import('openid-client');
  let known: Configuration | undefined;
  async function configuration(): Promise<Configuration> {
    // The settings allow plain HTTP only on loopback.
    const execute = [
      oidc.enableNonRepudiationChecks,
      ...(issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : []),
    ];
    const authentication = clientSecret ? oidc.ClientSecretBasic(clientSecret) : oidc.None();
    known ??= await oidc.discovery(new URL(issuer), clientId, {}, authentication, {
      execute,
      timeout: TIMEOUT_SECONDS,
    });
    return known;
  }

  return {
    async begin(): Promise<{ address: string; state: string; attempt: Attempt }> {
      const provider = await configuration();
      const [state, nonce, verifier] = [oidc.randomState(), oidc.randomNonce(), oidc.randomPKCECodeVerifier()];
      const offered = ['groups', 'roles'].filter((scope) =>
        provider.serverMetadata().scopes_supported?.includes(scope),
      );
      const { href: address } = oidc.buildAuthorizationUrl(provider, {
        redirect_uri: callback,
        scope: scopes ?? ['openid', 'profile', 'email', ...offered].join(' '),
        code_challenge: await oidc.calculatePKCECodeChallenge(verifier),
        code_challenge_method: 'S256',
        state,
        nonce,
      });
      return { address, state, attempt: { verifier, nonce } };
    },

    /** The person's claims. It throws unless the provider vouches for this very attempt. */
    async finish(search: string, state: string, { verifier, nonce }: Attempt): Promise<Claims> {
      const provider = await configuration();
      const checks = { pkceCodeVerifier: verifier, expectedState: state, expectedNonce: nonce };
      const tokens = await oidc.authorizationCodeGrant(provider, new URL(search, callback), checks);
      const claims = tokens.claims()!;
      // Some providers keep groups and names out of the ID token.
      const more =
        provider.serverMetadata().userinfo_endpoint &&
        (await oidc.fetchUserInfo(provider, tokens.access_token, claims.sub));
      return { ...more, ...claims };
    },
  };
}
