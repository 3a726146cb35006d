import { findChromium, NO_CHROMIUM } from '../chromium';

export default function requireChromium() {
  if (findChromium()) return;
  if (process.env.CI === 'true') throw new Error(NO_CHROMIUM);
  console.warn(`Skipping the browser tests. ${NO_CHROMIUM}`);
}
