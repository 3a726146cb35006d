import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

export const NO_CHROMIUM =
  'Browser tests need Chromium or Chrome. Install either, run `npx playwright install chromium`, ' +
  'or set CHROMIUM to its path.';

/** Keeps the browser from calling anywhere but the server under test. */
export const CHROMIUM_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

/** Chromium heeds only the last such list, so this repeats what Playwright turns off. */
const FEATURES_OFF = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
  // Pages and processes that each new window would load, for an address bar that nobody sees.
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
];

/** For tests, which measure no speed. A window costs a third of the usual, and no GPU is emulated. */
export const LEAN_CHROMIUM_ARGS = [
  ...CHROMIUM_ARGS,
  `--disable-features=${FEATURES_OFF.join()}`,
  '--disable-gpu',
  '--disable-software-rasterizer',
];

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The browser's path, or undefined. A CHROMIUM setting is the only place looked in, if there is one. */
export function findChromium() {
  const { CHROMIUM, PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  const usualPlaces = [
    ...PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((root) =>
      join(root, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ];
  return (CHROMIUM ? [CHROMIUM] : usualPlaces).find((path) => existsSync(path));
}
