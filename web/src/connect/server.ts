// The binary's side of Connect, as internal/connect declares it. Only a page that was given a token calls it.

import type { Lang } from "../engine/api";
import { perTab } from "../shell/storage";
import { isSingleFile } from "../site";

export interface Problem {
  text: string;
  /** The server that needs the user's word, if that is the problem. */
  origin: string;
}

export interface AgentInterface {
  url: string;
  binding: string;
  version: string;
  problem: Problem | null;
}

/** A task, or a context in which the agent replied without one. */
export interface Topic {
  taskId: string;
  contextId: string;
  state: string;
  live: boolean;
  waiting: boolean;
}

export interface Connection {
  id: string;
  address: string;
  /** Set if the capture is a recorder's, which can only be watched. */
  recorderUrl: string;
  card: string;
  cardProblem: Problem | null;
  agent: { name: string; streaming: boolean; pushNotifications: boolean };
  interfaces: AgentInterface[];
  topics: Topic[];
  openCalls: number;
  exchanges: number;
  full: boolean;
  har: string;
}

export interface State {
  revision: string;
  /** The agent that the command line named, and the names of the headers that it gave. */
  suggested: string;
  givenHeaders: string[];
  connection: Connection | null;
}

export interface Attachment {
  name: string;
  mediaType: string;
  base64: string;
}

export interface CallForm {
  interface: number;
  operation: string;
  topic?: Topic | undefined;
  text?: string;
  data?: string;
  files?: Attachment[];
  push?: boolean;
}

/** A request as text. `headers` has one on each line. */
export interface Editable {
  method: string;
  url: string;
  headers: string;
  body: string;
}

interface Operations {
  open(args: { address: string; headers: string; lang: Lang }): unknown;
  close(args: object): unknown;
  allow(args: { address: string; headers: string }): unknown;
  call(args: CallForm): unknown;
  draft(args: CallForm): Editable;
  redraft(args: { exchange: number }): Editable;
  send(args: Editable): unknown;
  stop(args: object): unknown;
}

const PARAMETER = "connect";

/** The token leaves the address, so that it gets into no bookmark or shared link, and stays for a reload. */
function takeToken(): string {
  const address = new URL(location.href);
  const given = address.searchParams.get(PARAMETER);
  if (given === null) return String(perTab.read(PARAMETER) ?? "");
  perTab.write(PARAMETER, given);
  address.searchParams.delete(PARAMETER);
  history.replaceState(null, "", address);
  return given;
}

const mayBeServed = !isSingleFile && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
const token = mayBeServed ? takeToken() : "";

export const hasToken = token !== "";

/** The server has stopped, or is another run's. */
export class ServerGone extends Error {}

export async function ask<Name extends keyof Operations>(
  name: Name,
  args: Parameters<Operations[Name]>[0],
): Promise<ReturnType<Operations[Name]>> {
  return JSON.parse(await post(name, args));
}

/** Waits for another revision. The answer has the state on its first line, and then the HAR. */
export async function stateAfter(revision: string): Promise<State> {
  const answer = await post("state", { after: revision });
  const lineEnd = answer.indexOf("\n");
  const state: State = JSON.parse(answer.slice(0, lineEnd));
  if (state.connection) state.connection.har = answer.slice(lineEnd + 1);
  return state;
}

async function post(name: string, args: object): Promise<string> {
  const request = { method: "POST", headers: { "Playground-Token": token }, body: JSON.stringify(args) };
  const response = await fetch(`/connect/${name}`, request).catch(() => undefined);
  if (response?.ok) return response.text();
  if (response?.status === 400 || response?.status === 422) throw new Error(await response.text());
  throw new ServerGone();
}
