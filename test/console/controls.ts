import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });
export const rows = (page: Page, table: string) =>
  page.getByRole('table', { name: table, exact: true }).locator('tbody tr');

export const file = (name: string, content: string | Buffer) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
export const drop = (page: Page, name: string, content: string | Buffer) =>
  page.locator('input[type=file]').setInputFiles(file(name, content));

/** What the button of this name downloads. */
export async function downloaded(page: Page, name: string | RegExp): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path());
}

/** Gives the open dialog a reason, and presses its button. */
export async function confirm(page: Page, name: string, reason = 'As agreed') {
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Reason').fill(reason);
  await button(dialog, name).click();
  await dialog.waitFor({ state: 'detached' });
}
