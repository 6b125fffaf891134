// Finds the programs that tests and benchmarks drive. Run as a program, it installs those that are missing.

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const programs = {
  chromium: {
    variable: "CHROME_BIN",
    commands: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    applications: ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
    apt: "chromium",
    brew: ["--cask", "google-chrome"],
  },
  firefox: {
    variable: "FIREFOX_BIN",
    commands: ["firefox-esr", "firefox"],
    applications: ["/Applications/Firefox.app/Contents/MacOS/firefox"],
    apt: "firefox-esr",
    brew: ["--cask", "firefox"],
  },
  mkdocs: {
    variable: "MKDOCS_BIN",
    commands: ["mkdocs"],
    applications: [],
    apt: "mkdocs-material",
    brew: ["mkdocs-material"],
  },
};

const onPath = (command) => process.env.PATH.split(delimiter).map((folder) => join(folder, command));

function find(name) {
  const { variable, commands, applications } = programs[name];
  return process.env[variable] || [...commands.flatMap(onPath), ...applications].find(existsSync);
}

/** The executable of "chromium", "firefox" or "mkdocs". */
export function programPath(name) {
  const path = find(name);
  if (!path) throw new Error(`${name} was not found. Install it, or name it in ${programs[name].variable}.`);
  return path;
}

function run(...command) {
  console.log(command.join(" "));
  execFileSync(command[0], command.slice(1), { stdio: "inherit" });
}

function install({ apt, brew }) {
  if (onPath("brew").some(existsSync) && process.platform === "darwin") run("brew", "install", ...brew);
  if (!onPath("apt-get").some(existsSync)) return;
  const asRoot = process.getuid() === 0 ? [] : ["sudo"];
  run(...asRoot, "apt-get", "update");
  run(...asRoot, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", apt);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const name of process.argv.slice(2)) {
    if (!find(name)) install(programs[name]);
    console.log(`${name}: ${programPath(name)}`);
  }
}
