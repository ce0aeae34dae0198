import { afterAll, expect, test } from 'vitest';
import { inspect, useBrowser } from '../support/browser.ts';
import { CLIENT, freeAddress, startProvider } from '../support/provider.ts';
import { useService } from '../support/service.ts';
import { button } from './controls.ts';

const [issuer, address] = [await freeAddress(), await freeAddress()];
const api = useService({ ...CLIENT, OIDC_ISSUER: issuer, TIERWATCH_PUBLIC_URL: address, PORT: new URL(address).port });
const open = useBrowser(api.url);
const provider = await startProvider(issuer, address, { expert: ['tierwatch-expert'], visitor: [] });
afterAll(provider.stop);

test('a person signs in through the provider, stays so in a new tab, changes something and signs out', async () => {
  const program = await api.newProgram();
  provider.person = 'expert';
  const page = await open(`/settings?program=${program.name}`, { key: null, otherOrigin: issuer });
  await inspect(page, 'sign-in-provider');
  await page.getByRole('link', { name: 'Sign in with your organisation' }).click();
  await page.getByRole('switch', { name: 'Train automatically' }).click();
  await expect.poll(async () => (await program.get('/audit')).items[0].actor).toBe('expert@example.org');

  const tab = await page.context().newPage();
  await tab.goto('/');
  await button(tab, 'Sign out').click();
  await tab.getByRole('link', { name: 'Sign in with your organisation' }).waitFor();
});

test('someone with no role is told so, in their language', async () => {
  provider.person = 'visitor';
  const page = await open('/', { key: null, otherOrigin: issuer, locale: 'zh-CN', width: 390 });
  await page.getByRole('link', { name: '使用单位账号登录' }).click();
  expect(await page.getByRole('alert').textContent()).toContain('角色');
  await inspect(page, 'sign-in-no-role');
});
