import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import browsingContext from 'selenium-webdriver/bidi/browsingContext.js';
import firefox from 'selenium-webdriver/firefox.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { onTestFinished } from 'vitest';
import { writeFiles } from '../support/server/outside';

export const PHONE = { width: 390, height: 844 };

/** A test must be able to type into a page whose scripts have yet to arrive. */
const PAGE_LOAD = 'none';

/** geckodriver turns off updates and telemetry. With no DNS, the rest reaches nobody either. */
const FIREFOX_PREFERENCES = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
};

/** Given a path, Selenium downloads nothing of its own. */
function findProgram(names, advice) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = names.flatMap((name) => folders.map((one) => join(one, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on the PATH. ${advice}`);
  return found;
}

/** None of this shell's settings, and a home folder that goes with the test. */
function cleanEnvironment() {
  const HOME = mkdtempSync(join(tmpdir(), 'rounds-browser-'));
  onTestFinished(() => rmSync(HOME, { recursive: true, force: true, maxRetries: 5 }));
  return { HOME, PATH: process.env.PATH };
}

/** WebKitGTK has no headless mode. */
async function startDisplay() {
  const program = findProgram(['Xvfb'], 'On Debian, run `apt install xvfb`.');
  const xvfb = spawn(program, ['-displayfd', '1', '-nolisten', 'tcp']);
  onTestFinished(() => void xvfb.kill());
  const [number] = await once(xvfb.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function WebKit() {
  const program = findProgram(
    ['WebKitWebDriver'],
    'On Debian, run `apt install webkit2gtk-driver`.',
  );
  const environment = cleanEnvironment();
  // The toolbar would keep the window wider than a phone.
  writeFiles(environment.HOME, { '.config/gtk-3.0/gtk.css': '* { padding: 0; min-width: 0 }' });
  const service = new DriverService.Builder(program)
    .setLoopback(true)
    .setEnvironment({
      ...environment,
      DISPLAY: await startDisplay(),
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    })
    .build();
  onTestFinished(() => service.kill());
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser', pageLoadStrategy: PAGE_LOAD })
    .build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(PHONE);
  return driver;
}

async function Firefox() {
  const options = new firefox.Options()
    .setBinary(findProgram(['firefox-esr', 'firefox'], 'On Debian, run `apt install firefox-esr`.'))
    .addArguments('-headless')
    .setPageLoadStrategy(PAGE_LOAD)
    .enableBidi();
  for (const entry of Object.entries(FIREFOX_PREFERENCES)) options.setPreference(...entry);
  const program = findProgram(
    ['geckodriver'],
    'Install it from conda-forge, or from github.com/mozilla/geckodriver/releases.',
  );
  const service = new firefox.ServiceBuilder(program).setEnvironment(cleanEnvironment()).build();
  const driver = firefox.Driver.createSession(options, service);
  onTestFinished(() => driver.quit());
  // Its window cannot be made as narrow as a phone.
  const tab = await browsingContext(driver, { browsingContextId: await driver.getWindowHandle() });
  await tab.setViewport(PHONE.width, PHONE.height);
  return driver;
}

/** Each opens a new browser at a phone's width, which closes when the test ends. */
export const BROWSERS = { WebKit, Firefox };
