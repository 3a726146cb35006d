import { onTestFinished, vi } from 'vitest';
import { createOpenAiExplainer } from '../../../server/explainer/openai';
import { expectOk } from '../server/test-server';
import { startAdjustedCampus } from '../telegram/adjusted-campus';
import { startChatService } from './chat-service';

export const API_KEY = 'sk-stand-in-key';
export const QUIZ = 'Physiology~Heart.gift';
export const FILES = {
  'Physiology/course.yaml': '',
  'Physiology/Heart.yaml': 'shuffleChoices: true',
  'Physiology/Heart.gift': [
    '::Pacemaker:: Which is the pacemaker? {=SA node ~AV node#It only delays. ~Purkinje fibres ~Bundle of His ####It fires fastest.}',
    '::Valve:: The mitral valve has two cusps. {T}',
    '::Vessel:: Name the largest artery. {=Aorta}',
  ].join('\n\n'),
};

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

async function startService() {
  const service = await startChatService({ apiKey: API_KEY });
  onTestFinished(() => service.close());
  return service;
}

/** A campus, listening on a loopback port, whose explainer talks to the stand-in. */
export async function startExplainerSite({
  service = undefined,
  explainer = {},
  dailyExplanations = undefined,
  ...options
} = {}) {
  const chat = service ?? (await startService());
  const settings = { baseUrl: chat.url, model: 'tutor', apiKey: API_KEY, ...explainer };
  const site = await startAdjustedCampus({
    files: FILES,
    users: ['salma', 'omar'],
    parts: () => ({ explainer: createOpenAiExplainer(settings), dailyExplanations }),
    ...options,
  });
  const address = await site.app.listen({ port: 0, host: '127.0.0.1' });
  // After a cancelled request, fetch opens a spare connection that would hold up closing.
  onTestFinished(() => site.app.server.closeAllConnections());

  /** A signed-in student. Questions are named by their slot. */
  async function student(username) {
    const client = await site.signIn(username);
    let attempt;
    const questionIn = (slot) => attempt.data[slot - 1].question;
    const pathOf = (slot, query) =>
      `ask/explanation/${encodeURIComponent(questionIn(slot)._id)}?${new URLSearchParams(query)}`;

    return {
      ...client,
      questionIn,
      async start() {
        attempt = expectOk(await client.post('attempts/start', { quiz: QUIZ }));
        return attempt;
      },
      /** Submits the open attempt or a new one, with this choice for the first question. */
      async sit(label?) {
        await this.start();
        const chosen = questionIn(1).choices.find((choice) => choice.displayLabel === label)?._id;
        const answers = chosen ? [{ slot: 1, update: { chosen } }] : [];
        return expectOk(await client.post(`attempts/finish/${attempt._id}`, { answers }));
      },
      ask: (slot = 1, query = {}) => client.get(pathOf(slot, query)),
      async stream(slot = 1, query = {}) {
        const headers = {
          'x-aun-token': client.token,
          accept: 'text/event-stream',
          'accept-encoding': 'gzip, br',
        };
        return follow(await fetch(`${address}/api/${pathOf(slot, query)}`, { headers }));
      },
    };
  }

  /** A student who has finished the quiz. */
  async function reviewer(username, label?) {
    const found = await student(username);
    await found.sit(label);
    return found;
  }

  return { ...site, service: chat, student, reviewer };
}

/** Reads a response as it arrives. */
function follow(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let raw = '';
  const ended = (async () => {
    for (let next = await reader.read(); !next.done; next = await reader.read()) raw += next.value;
  })();
  const events = () => [...raw.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data));
  return {
    response,
    ended,
    events,
    raw: () => raw,
    text: () => events().reduce((all, { text = '' }) => all + text, ''),
    leave: () => reader.cancel(),
  };
}
