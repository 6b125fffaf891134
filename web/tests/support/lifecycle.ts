import type { FrameLocator, Page } from "@playwright/test";

/** The parts of a lifecycle view, as a user finds them. */
export function lifecycleOf(page: Page | FrameLocator) {
  const view = page.getByRole("group", { name: "Task lifecycle" });
  return {
    view,
    state: (short: string) => view.locator(`[data-state="TASK_STATE_${short}"]`),
    current: view.locator("[aria-current=true]"),
    path: view.getByRole("list", { name: "Path taken" }).getByRole("listitem"),
    slider: view.getByRole("slider"),
    events: view.getByRole("listbox").getByRole("option"),
    selected: view.getByRole("listbox").getByRole("option", { selected: true }),
    refusal: view.getByRole("alert"),
    button: (name: string) => view.getByRole("button", { name, exact: true }),
    async open(name: string) {
      await view.getByRole("tab", { name }).click();
      return view.getByRole("tabpanel", { name });
    },
  };
}
