import { z } from 'zod';
import { exportEndpoints as endpoints, exportRequest, type ExportRequest } from '#contract/exports';
import { atLevel, levelOf } from '../http/api-level';
import type { Route } from '../http/route';
import { sendFile } from '../http/send-file';
import type { Services } from '../services/services';
import type { Caller } from '../services/sessions';
import { readOrder } from './ticket-order';

/** What an export's ticket names. A browser's own download sends no level, so it is kept here. */
const order = z.object({ wanted: exportRequest, level: z.number().int() });

export function exportRoutes(route: Route, services: Services): void {
  const { account, essayFiles, files, study } = services;

  function make(asking: Caller, wanted: ExportRequest, apiLevel: number) {
    const caller = { ...asking, account: { ...asking.account, apiLevel } };
    if (wanted.type === 'essay') {
      return essayFiles.open(caller, wanted.attempt, wanted.slot, wanted.name);
    }
    return wanted.type === 'anki'
      ? study.exportToAnki(caller, wanted.filter)
      : account.exportData(caller, (data) => atLevel(apiLevel, data));
  }

  route(endpoints.getExportAddress, async ({ caller, body: wanted, request }) => {
    const level = levelOf(request);
    // Made once now, since the app would not hear of a failure at the address.
    const { name, body } = await make(caller, wanted, level);
    body.destroy();
    const ref = JSON.stringify({ wanted, level });
    return files.namedAddress(caller, endpoints.downloadExport.path, name, ref);
  });
  route(endpoints.downloadExport, async ({ caller, reply }) => {
    const { wanted, level } = readOrder(order, caller.file);
    return sendFile(reply, await make(caller, wanted, level));
  });
}
