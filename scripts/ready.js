import { makeReady } from './steps.js';

makeReady(process.argv[2] === 'install' ? ['install'] : ['install', 'server', 'web']);
