import { element, test } from "./support/docs-page";
import { lifecycleOf } from "./support/lifecycle";
import { jsonLines, opened } from "./support/runs";
import { expect } from "./support/test";

const newTask = (attributes: string) => element(jsonLines([opened()]), `view="lifecycle" ${attributes}`);

test("a refusal says whether the profile or the protocol refused", async ({ page, docs }) => {
  await docs(newTask('profile="refund"'));
  const { view, state, refusal, current } = lifecycleOf(page);
  await expect(view.locator("[data-allowed=true]")).toHaveText(["WORKING", "REJECTED"]);
  await state("COMPLETED").click();
  await expect(refusal).toContainText("Refused by the profile");
  await state("REJECTED").click();
  await state("WORKING").click();
  await expect(refusal).toContainText("Refused by the protocol");
  await expect(current).toHaveText("REJECTED");
});

test("pointing at a state previews the step without taking it", async ({ page, docs }) => {
  await docs(newTask('profile="refund"'));
  const { view, state, current } = lifecycleOf(page);
  await state("WORKING").hover();
  await expect(view.locator(".lc-edge.preview")).toHaveAttribute("data-edge", "SUBMITTED>WORKING");
  await state("FAILED").hover();
  await expect(view.locator(".lc-edge.refused")).toHaveAttribute("data-edge", "SUBMITTED>FAILED");
  await expect(current).toHaveText("SUBMITTED");
});

test("another profile redraws the diagram and judges the steps again", async ({ page, docs }) => {
  await docs(newTask('profile="spec"'));
  const { view, state, path, refusal } = lifecycleOf(page);
  for (const name of ["WORKING", "INPUT_REQUIRED", "COMPLETED"]) await state(name).click();
  await expect(path).toHaveCount(4);
  await page.locator("a2a-playground").evaluate((example) => example.setAttribute("profile", "refund"));
  await expect(path).toHaveText(["SUBMITTED", "WORKING", "INPUT_REQUIRED"]);
  await expect(refusal).toContainText("Refused by the profile");
  await expect(view.locator(".lc-edge:not(.refused)")).toHaveCount(12);
});

test("a text without a task gets a new one, and says so", async ({ page, docs }) => {
  await docs(element("{}", 'view="lifecycle" type="AgentCard"'));
  const { view, state, path } = lifecycleOf(page);
  await expect(view).toContainText("The text holds no task");
  await state("COMPLETED").click();
  await expect(path).toHaveText(["SUBMITTED", "COMPLETED"]);
});

for (const width of [390, 680, 1280]) {
  test(`at ${width} px no possible edge runs through a state`, async ({ page, docs }) => {
    const sources = ["SUBMITTED", "WORKING", "INPUT_REQUIRED", "AUTH_REQUIRED"].map((name) => `TASK_STATE_${name}`);
    const ends = ["COMPLETED", "FAILED", "CANCELED", "REJECTED"].map((name) => `TASK_STATE_${name}`);
    const transitions = Object.fromEntries(sources.map((name) => [name, [...sources, ...ends]]));
    await page.setViewportSize({ width, height: 800 });
    await docs(newTask(`profile='${JSON.stringify({ transitions })}'`));
    const { view } = lifecycleOf(page);
    await expect(view.locator("[data-edge]")).toHaveCount(32);

    const collisions = await view.evaluate((section) => {
      const boxes = [...section.querySelectorAll<SVGGElement>("[data-state]")].map((state) => state.getBBox());
      const inside = ({ x, y }: DOMPoint) =>
        boxes.some((box) => x > box.x + 1 && x < box.x + box.width - 1 && y > box.y + 1 && y < box.y + box.height - 1);
      return [...section.querySelectorAll<SVGPathElement>(".lc-line")]
        .filter((line) =>
          Array.from({ length: line.getTotalLength() }, (_, n) => line.getPointAtLength(n)).some(inside),
        )
        .map((line) => line.parentElement?.dataset.edge);
    });
    expect(collisions).toEqual([]);
  });
}
