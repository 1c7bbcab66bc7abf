import { readFileSync } from 'node:fs';

/**
 * The most memory that this process has held. On Linux, `maxRSS` starts at the size of the process that
 * started this one, so it would report a large test runner in place of a small script.
 */
export function peakMegabytes() {
  const kibibytes =
    process.platform === 'linux'
      ? Number(/^VmHWM:\s*(\d+) kB$/m.exec(readFileSync('/proc/self/status', 'utf8'))[1])
      : process.resourceUsage().maxRSS;
  return (kibibytes * 1024) / 1e6;
}
