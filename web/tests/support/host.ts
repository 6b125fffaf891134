import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export interface HostOptions {
  /** Read on each request, so a test can deploy by changing it. */
  folder?: string;
  /** Where the folder is mounted, such as "/docs/tools/". */
  path?: string;
  /** Texts served beside the folder's files, or instead of them, by name. */
  files?: Record<string, string | Buffer>;
  /** Media types by extension, over the usual ones. */
  types?: Record<string, string>;
  headers?: Record<string, string>;
  /** Redirects /tutorial.html to /tutorial and /index.html to /, as Cloudflare Pages does. */
  dropsHtml?: boolean;
  /** Read on each request, so a test can break the host by setting it. */
  outage?: "503" | "silence" | "half an answer";
}

export interface Host {
  /** Ends in a slash. */
  url: string;
  /** The target of each request so far. */
  requests: string[];
  close(): Promise<void>;
}

const usualTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** A plain static host on a free loopback port: no compression, no CORS and no cache headers. */
export async function startHost(options: HostOptions): Promise<Host> {
  const mount = options.path ?? "/";
  const requests: string[] = [];

  async function content(name: string) {
    return options.files?.[name] ?? (options.folder && (await readFile(join(options.folder, name)).catch(() => {})));
  }

  const server = createServer(async (request, response) => {
    requests.push(request.url ?? "");
    if (options.outage === "silence") return;
    if (options.outage === "503") return void response.writeHead(503).end("Service Unavailable");
    if (options.outage === "half an answer") return void response.writeHead(200).write("<!doctype html>");

    const { pathname, search } = new URL(request.url ?? "", "http://127.0.0.1");
    if (options.dropsHtml && pathname.endsWith(".html")) {
      return void response.writeHead(308, { Location: pathname.replace(/(index)?\.html$/, "") + search }).end();
    }
    const asked = pathname.replace(/\/$/, "/index.html").slice(mount.length);
    const name = options.dropsHtml && !(await content(asked)) ? `${asked}.html` : asked;
    const body = pathname.startsWith(mount) ? await content(name) : undefined;
    if (body === undefined) return void response.writeHead(404).end();
    const type = { ...usualTypes, ...options.types }[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, ...options.headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${mount}`,
    requests,
    close: () => new Promise((closed) => server.close(() => closed()).closeAllConnections()),
  };
}
