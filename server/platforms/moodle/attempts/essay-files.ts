import { valueIn } from '#contract/answers';
import type { NeededUpload, PiecePlace } from '#contract/essay-files';
import { cleanFileName, findFileFault, isAmong } from '#contract/essay-rules';
import type { EssayFile, FileRules } from '#contract/essay-rules';
import { AppError, hasCode } from '../../../errors';
import { slotClosed } from '../../check-answer';
import type { Slot } from '../questions/read-question';
import type { MoodleClient } from '../site/client';
import { addToDraft, removeFromDraft } from '../site/drafts';
import { isNew, type Change } from './changes';
import type { AttemptRecords, AttemptRef } from './records';
import type { UploadPieces } from './upload-pieces';

/** Moodle empties a draft area after four days, and saving an empty one would delete the files. */
const DRAFT_LIFE_MS = 60 * 60_000;
/** With less time left than this, a submit no longer waits for a file. */
const LAST_UPLOAD_MS = 10_000;

const rulesOf = ({ question }: Slot) => question.payload?.richessay?.files;
const heldIn = ({ question }: Slot) => valueIn('composed', question.answer).files;
const wantedBy = ({ answer }: Change) => valueIn('composed', answer).files;
const addedBy = (change: Change) =>
  wantedBy(change).filter((file) => !isAmong(heldIn(change.slot), file));
const removedBy = (change: Change) =>
  heldIn(change.slot).filter((file) => !isAmong(wantedBy(change), file));

/** Whether its draft areas may no longer hold just the files that are saved. A read makes new ones. */
export function hasStaleDrafts({ fieldMap, isInDoubt = false }: Slot): boolean {
  const { filesDraft, picturesDraft, draftedAt } = fieldMap;
  if (!filesDraft && !picturesDraft) return false;
  return isInDoubt || Date.now() - Number(draftedAt) > DRAFT_LIFE_MS;
}

function withFields(slot: Slot, fields: Slot['fieldMap']): Slot {
  return { ...slot, fieldMap: { ...slot.fieldMap, ...fields } };
}

function withFiles(change: Change, files: EssayFile[]): Change {
  return { ...change, answer: { composed: { ...valueIn('composed', change.answer), files } } };
}

function refusal(slot: number, userMessage: string): AppError {
  return new AppError('invalid_answer', {
    userMessage,
    params: { slot, reason: 'essayFileRefused' },
  });
}

/** Moodle's web service takes any file, and leaves its teacher to find that the rules were broken. */
function findFault(rules: FileRules | undefined, file: EssayFile, others: EssayFile[]) {
  if (!rules) return 'cannot be attached, since this essay takes no files';
  if (!file.upload) return 'is no longer in Moodle. Remove it, or attach it again';
  if (cleanFileName(file.name) !== file.name) return 'has a name that Moodle does not allow';
  if (others.some(({ name }) => name === file.name)) return 'has the name of another file';
  const fault = findFileFault(rules, file, others.length);
  const reasons = {
    tooMany: `is one too many: this essay takes ${rules.max}`,
    wrongType: `is not one of these types: ${rules.types.join(' ')}`,
    tooLarge: `is larger than ${rules.maxBytes} bytes`,
    empty: 'is empty',
  };
  return fault && reasons[fault];
}

export type EssayFiles = ReturnType<typeof createEssayFiles>;

/** Moodle saves an essay's files by copying a draft area, so a save first makes that area right. */
export function createEssayFiles(
  client: MoodleClient,
  records: AttemptRecords,
  pieces: UploadPieces,
) {
  /** Gives how much of the file is here. A piece that is not the next one is left out. */
  async function receive(ref: AttemptRef, { slot, upload, offset }: PiecePlace, bytes: Buffer) {
    const [stored] = await records.readSlots(ref, [slot]);
    if (stored?.question.state !== 'answerable') throw slotClosed(slot);
    const rules = rulesOf(stored);
    if (!rules) throw refusal(slot, `Slot ${slot} takes no files.`);
    if (offset + bytes.length > rules.maxBytes) {
      throw refusal(slot, `The file is larger than ${rules.maxBytes} bytes.`);
    }
    const sizes = await pieces.measure(ref, slot);
    const received = sizes.get(upload) ?? 0;
    if (offset !== received) return received;
    // Only files that were given up can fill this much. A save asks again for any that it needs.
    if ([...sizes.values()].reduce((a, b) => a + b, 0) >= (rules.max + 1) * rules.maxBytes) {
      await pieces.forget(ref, slot);
      return 0;
    }
    await pieces.add(ref, slot, upload, offset, bytes);
    return offset + bytes.length;
  }

  /** The new files of a change that have not wholly arrived. Refuses any that breaks a rule. */
  async function findMissing(ref: AttemptRef, change: Change) {
    const { slot } = change.slot.question;
    const added = addedBy(change);
    const sizes = added.length > 0 ? await pieces.measure(ref, slot) : new Map<string, number>();
    return added.flatMap((file) => {
      const { name, size, upload = '' } = file;
      const received = sizes.get(upload) ?? 0;
      const others = wantedBy(change).filter((other) => other !== file);
      const fault =
        received > size
          ? 'is not of the stated size'
          : findFault(rulesOf(change.slot), file, others);
      if (fault) throw refusal(slot, `${name} ${fault}.`);
      return received < size ? [{ upload, received } satisfies NeededUpload] : [];
    });
  }

  async function fillDraft(ref: AttemptRef, change: Change): Promise<void> {
    const [added, removed] = [addedBy(change), removedBy(change)];
    if (added.length + removed.length === 0) return;
    const { slot } = change.slot.question;
    const { filesDraft = '' } = change.slot.fieldMap;
    // Unless the save goes through, this area must never be sent again.
    await records.updateSlots(ref, [withFields(change.slot, { draftedAt: '0' })]);
    const names = removed.map(({ name }) => name);
    await removeFromDraft(client, ref.account, filesDraft, names);
    for (const { name, upload = '' } of added) {
      const file = new File([await pieces.read(ref, slot, upload)], name);
      const fault = await addToDraft(client, ref.account, filesDraft, file);
      if (fault) throw refusal(slot, `${name} ${fault}.`);
    }
  }

  /** Refuses with `file_needed` while a file has yet to arrive. */
  async function prepare(ref: AttemptRef, changes: Change[]): Promise<void> {
    for (const change of changes) {
      const uploads = await findMissing(ref, change);
      const { slot } = change.slot.question;
      if (uploads.length > 0) throw new AppError('file_needed', { params: { slot, uploads } });
    }
    for (const change of changes) await fillDraft(ref, change);
  }

  /** As much of a change as can go now. Null if that is nothing new, and not safe to repeat. */
  async function salvage(ref: AttemptRef, change: Change): Promise<Change | null> {
    if (!change.slot.fieldMap.filesDraft) return change;
    const textOnly = withFiles(change, heldIn(change.slot));
    try {
      if (!hasStaleDrafts(change.slot)) return await prepare(ref, [change]).then(() => change);
    } catch (error) {
      if (hasCode(error, 'file_needed')) return textOnly;
      if (!(error instanceof AppError)) throw error;
    }
    // With no draft area named, Moodle keeps the files that it has.
    const slot = withFields(change.slot, { filesDraft: '' });
    return isNew(textOnly) ? { ...textOnly, slot } : null;
  }

  /** At the deadline, a file that cannot go must not hold back its text or any other answer. */
  async function prepareSubmit(ref: AttemptRef, wanted: Change[], msLeft: number) {
    if (msLeft > LAST_UPLOAD_MS) {
      await prepare(ref, wanted);
      return { changes: wanted, hasAllFiles: true };
    }
    const salvaged = await Promise.all(wanted.map((change) => salvage(ref, change)));
    return {
      changes: salvaged.filter((change) => change !== null),
      hasAllFiles: wanted.every((change, at) => salvaged[at] === change || !isNew(change)),
    };
  }

  /** Once Moodle has taken these changes. */
  async function settle(ref: AttemptRef, changes: Change[]): Promise<void> {
    for (const change of changes.filter((one) => addedBy(one).length > 0)) {
      await pieces.forget(ref, change.slot.question.slot);
    }
  }

  return { receive, prepare, prepareSubmit, settle };
}
