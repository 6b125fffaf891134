import type { Tab } from "../share/shared";
import { store } from "../workspace/store";
import { attempt, barIsOpen, connection, edited } from "./live";
import { ask } from "./server";

/** The way to edit one of a tab's requests and send it again, if that tab shows the connection's own capture. */
export function resendIn(tab: Tab): ((exchange: number) => void) | undefined {
  const current = connection.value;
  return current && !current.recorderUrl && store.text(tab) === current.har ? edit : undefined;
}

function edit(exchange: number): void {
  barIsOpen.value = true;
  attempt(async () => {
    edited.value = await ask("redraft", { exchange });
  });
}
