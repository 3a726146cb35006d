import { setLanguage } from '../../src/messages';

await setLanguage('en');
