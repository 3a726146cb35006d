#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A checkout installs and builds what the command needs. A packed release has no such script.
if (existsSync(new URL('../scripts/steps.js', import.meta.url))) {
  const { makeReady } = await import('../scripts/steps.js');
  makeReady(process.argv[2] === 'serve' ? ['install', 'server', 'web'] : ['install', 'server']);
}

process.setSourceMapsEnabled(true);
await import(new URL('../dist/server/main.js', import.meta.url).href);
