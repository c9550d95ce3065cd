// Offering the command's wheels and archives, as tools/release.py writes them, for download from the site.

import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";

const LIST = '<ul id="downloads"></ul>';
/** No character of such a name means anything in a page or a shell. */
const RELEASED = /^teenage[-_]shark[\w.-]*\.(whl|zip|tar\.gz)$/;

/**
 * Copies the files, and gives the page with a link to each.
 * @param {string} page
 * @param {string} from
 * @param {string} dist
 */
export function withDownloads(page, from, dist) {
  const names = readdirSync(from).filter((name) => RELEASED.test(name));
  if (names.length === 0) throw new Error(`${from} has no wheel and no archive of teenage-shark`);
  mkdirSync(join(dist, "downloads"), { recursive: true });
  for (const name of names) copyFileSync(join(from, name), join(dist, "downloads", name));
  const links = names.map((name) => `<li><a href="downloads/${name}" download="${name}">${name}</a></li>`);
  return page.replace(LIST, LIST.replace("><", `>${links.join("")}<`));
}
