/** The same verdicts sooner: nobody reads what passed, and no rule in use needs a copy of the styles. */
export const AXE_OPTIONS = { resultTypes: ['violations'], preload: { assets: ['media'] } };
