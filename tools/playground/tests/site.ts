import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const SITE = new URL("../../../dist/playground/", import.meta.url);
const FOLDER = "/any/folder/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves the built site as the plainest host would, and not at the root. */
export async function serveSite(): Promise<{ url: string; close: () => void }> {
  const server = createServer(({ url = "" }, response) => {
    const name = url.startsWith(FOLDER) ? url.slice(FOLDER.length) || "index.html" : "missing";
    readFile(new URL(`./${name}`, SITE)).then(
      (file) => response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain").end(file),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}${FOLDER}`, close: () => void server.close() };
}
