import { OperatorError } from '../errors';
import { recordMoodleAddress } from '../startup/data-dir';
import type { Settings } from '../startup/settings';

export async function moodleMoved(settings: Settings): Promise<void> {
  const address = settings.MOODLE_URL;
  if (!address) throw new OperatorError("Set MOODLE_URL to Moodle's new address first.");
  const old = await recordMoodleAddress(settings, address);
  console.log(
    old === address
      ? `The data already belongs to the Moodle at ${address}.`
      : `The data of the Moodle at ${old} now belongs to ${address}.`,
  );
}
