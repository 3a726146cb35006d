import { createHash } from 'node:crypto';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { inTurns } from '../../turns';

export interface AnkiNote {
  /** Anki updates the note that has this id, instead of adding another. */
  guid: string;
  /** `::` parts a deck from its parent. */
  deck: string;
  front: string;
  back: string;
  sortText: string;
}

/** Anki updates notes only while their type is unchanged, so this and its fields must stay. */
const NOTE_TYPE_ID = 1_798_000_000_001;
const FIELD_SEPARATOR = '\u001f';
const STYLE = `.card { font: 19px/1.5 system-ui, sans-serif; max-width: 40em; margin: 1em auto; }
img { max-width: 100%; background: white; }
.choices { list-style: lower-alpha; }`;

/** Version 11 of a collection, which every Anki app can import. */
const SCHEMA = `
  create table anki.col (id integer primary key, crt, mod, scm, ver, dty, usn, ls, conf, models, decks,
    dconf, tags);
  create table anki.notes (id integer primary key, guid text, mid integer, mod integer, usn integer,
    tags text, flds text, sfld integer, csum integer, flags integer, data text);
  create table anki.cards (id integer primary key, nid integer, did integer, ord integer, mod integer,
    usn integer, type integer, queue integer, due integer, ivl integer, factor integer,
    reps integer, lapses integer, left integer, odue integer, odid integer, flags integer,
    data text);
  create table anki.revlog (id integer primary key, cid, usn, ease, ivl, lastIvl, factor, time, type);
  create table anki.graves (usn, oid, type);`;

/** The bytes of the SQLite file inside an Anki package. */
export async function writeCollection(notes: AnkiNote[]): Promise<Buffer> {
  const folder = await mkdtemp(join(tmpdir(), 'rounds-anki-'));
  const sqlite = new Sqlite(':memory:');
  try {
    const file = join(folder, 'collection');
    // Attached, so that it can be let go of at once. It is written as it fills, and never flushed.
    sqlite.prepare('attach ? as anki').run(file);
    sqlite.exec('pragma anki.journal_mode = off; pragma anki.synchronous = off; begin');
    await fill(sqlite, notes);
    sqlite.exec('commit; detach anki');
    return await readFile(file);
  } finally {
    sqlite.close();
    await rm(folder, { recursive: true, force: true });
  }
}

async function fill(sqlite: Sqlite.Database, notes: AnkiNote[]): Promise<void> {
  const now = Date.now();
  const seconds = Math.floor(now / 1000);
  const used = new Set(notes.map(({ deck }) => deck));
  const deckNames = ['Default', ...new Set([...used].flatMap(withParents))];
  const decks = Object.fromEntries(deckNames.map((name, at) => [at + 1, deckOf(at + 1, name)]));
  const lists = [{ [NOTE_TYPE_ID]: noteType }, decks, { 1: deckOptions }];

  sqlite.exec(SCHEMA);
  sqlite
    .prepare(
      `insert into col values (1, cast(? as integer), 0, 0, 11, 0, 0, 0, '{}', ?, ?, ?, '{}')`,
    )
    .run(seconds, ...lists.map((list) => JSON.stringify(list)));
  const addNote = sqlite.prepare(`insert into notes values (?, ?, ?, ?, -1, '', ?, ?, ?, 0, '')`);
  const addCard = sqlite.prepare(
    `insert into cards values (?, ?, ?, 0, ?, -1, 0, 0, ?, 0, 0, 0, 0, 0, 0, 0, 0, '')`,
  );
  for await (const batch of inTurns([...notes.entries()])) {
    for (const [index, { guid, deck, front, back, sortText }] of batch) {
      // Anki reads an id as the time of creation.
      const id = now - notes.length + index;
      const fields = [front, back].map((html) => html.replaceAll(FIELD_SEPARATOR, ' '));
      const checksum = createHash('sha1').update(sortText).digest().readUInt32BE();
      addNote.run(
        id,
        guid,
        NOTE_TYPE_ID,
        seconds,
        fields.join(FIELD_SEPARATOR),
        sortText,
        checksum,
      );
      addCard.run(id, id, deckNames.indexOf(deck) + 1, seconds, index + 1);
    }
  }
}

function withParents(deck: string): string[] {
  return deck.split('::').map((_, depth, names) => names.slice(0, depth + 1).join('::'));
}

function deckOf(id: number, name: string) {
  const none = [0, 0];
  const counts = { newToday: none, revToday: none, lrnToday: none, timeToday: none };
  return { id, name, desc: '', mod: 0, usn: -1, dyn: 0, conf: 1, collapsed: false, ...counts };
}

/** Anki's own defaults. Each deck must point at a set of options. */
const deckOptions = {
  id: 1,
  name: 'Default',
  mod: 0,
  usn: 0,
  maxTaken: 60,
  autoplay: true,
  timer: 0,
  new: { delays: [1, 10], initialFactor: 2500, ints: [1, 4, 0], order: 1, perDay: 20 },
  rev: { ease4: 1.3, ivlFct: 1, maxIvl: 36_500, perDay: 200 },
  lapse: { delays: [10], leechAction: 1, leechFails: 8, minInt: 1, mult: 0 },
};

const fieldLook = { sticky: false, rtl: false, font: 'Arial', size: 20 };
const noteType = {
  id: NOTE_TYPE_ID,
  name: 'Rounds question',
  type: 0,
  mod: 0,
  usn: -1,
  sortf: 0,
  did: 1,
  css: STYLE,
  latexPre: '',
  latexPost: '',
  req: [[0, 'any', [0]]],
  flds: ['Front', 'Back'].map((name, ord) => ({ name, ord, ...fieldLook })),
  tmpls: [
    {
      name: 'Question',
      ord: 0,
      qfmt: '{{Front}}',
      afmt: '{{FrontSide}}<hr id="answer">{{Back}}',
      bqfmt: '',
      bafmt: '',
      did: null,
    },
  ],
};
