import { makeReady } from '../../scripts/steps.js';

/** Some tests run the built command. This builds it again only if its sources have changed. */
export default () => makeReady(['server']);
