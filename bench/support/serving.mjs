import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs a server for as long as `use` takes, which gets the first URL that the server prints, and its process id. */
export async function serving(command, args, use) {
  const server = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [greeting] = await once(server.stdout, "data");
    server.stdout.resume();
    return await use(/http:\/\/[\d.:]+(\/\?\S+)?/.exec(greeting)[0], server.pid);
  } finally {
    server.kill();
  }
}
