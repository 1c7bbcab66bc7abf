import { element } from './page';

/** Copies the page's address, which holds its rules, and says how that went. */
export async function copyLink(): Promise<void> {
  const status = element('link-status');
  const isLocal = ['', 'localhost', '127.0.0.1'].includes(location.hostname);
  try {
    await navigator.clipboard.writeText(location.href);
    status.textContent = 'Copied. The link opens this page with the same rules and plots.';
  } catch {
    // A browser may deny access, and over plain HTTP it has no clipboard API.
    status.textContent = `Copy this link to share the same rules and plots: ${location.href}`;
  }
  if (isLocal) status.append(' It works only on this computer, unless you publish the site.');
}
