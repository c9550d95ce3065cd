// Serves dist/ to this computer alone: node tools/serve.js [PORT]

import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** Plain files, with no header that a static host would not send. */
export function files(folder = DIST) {
  if (!existsSync(folder)) throw new Error("build the site first: npm run build");
  return sirv(folder, { dev: true });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const port = Number(process.argv[2] ?? 8000);
  createServer(files()).listen(port, "127.0.0.1", () => console.log(`http://127.0.0.1:${port}/`));
}
