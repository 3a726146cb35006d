import { createCampus } from '../../../server/platforms/campus/campus';
import { loadContent } from '../../../server/platforms/campus/content/load-content';
import { startCampus, writeFolder } from '../server/campus';

/**
 * `startCampus`, also giving the `platform` and what the server `logged`. `adjust` is given the
 * campus and returns methods to replace, for what only a remote platform does: hiding a key, say,
 * or not knowing a file's size.
 */
export async function startAdjustedCampus({
  files,
  folder = writeFolder(files),
  adjust = undefined,
  parts,
  ...options
}) {
  const logged = [];
  let platform;
  const server = await startCampus({
    ...options,
    folder,
    async parts({ store }) {
      const passwordCost = { N: 16, r: 1, p: 1 };
      platform = await createCampus({ store, content: loadContent(folder), passwordCost });
      return {
        platform: { ...platform, ...adjust?.(platform) },
        logger: { level: 'warn', stream: { write: (line) => logged.push(line) } },
        ...parts({ store }),
      };
    },
  });
  await server.app.ready();
  return { ...server, platform, logged };
}
