import type { FrameLocator, Page } from "@playwright/test";

/** The parts of a replay in either of its layouts, as a user finds them. */
export function lifecycleOf(page: Page | FrameLocator) {
  const view = page.getByRole("group", { name: /^(Task lifecycle|Traffic)$/ });
  const follow = view.getByRole("combobox", { name: "Follow a task or a context" });
  return {
    view,
    state: (short: string) => view.locator(`[data-state="TASK_STATE_${short}"]`),
    current: view.locator("[aria-current=true]"),
    path: view.getByRole("list", { name: "Path taken" }).getByRole("listitem"),
    slider: view.getByRole("slider"),
    list: view.getByRole("listbox"),
    events: view.getByRole("listbox").getByRole("option"),
    /** The numbers of the events that are drawn. */
    numbers: view.getByRole("listbox").locator(".lc-index"),
    selected: view.getByRole("listbox").getByRole("option", { selected: true }),
    selectedNumber: view.getByRole("listbox").getByRole("option", { selected: true }).locator(".lc-index"),
    search: view.getByRole("searchbox"),
    refusal: view.getByRole("alert"),
    button: (name: string) => view.getByRole("button", { name, exact: true }),
    async open(name: string) {
      await view.getByRole("tab", { name }).click();
      return view.getByRole("tabpanel", { name });
    },
    /** Chooses the first task or context whose line in the menu matches. */
    async follow(line: string | RegExp) {
      const option = follow.getByRole("option", { name: line }).first();
      await follow.selectOption(await option.getAttribute("value"));
    },
  };
}
