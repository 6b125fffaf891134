import { docsPage, element, escaped, expectVerdict, test } from "./support/docs-page";
import { lifecycleOf } from "./support/lifecycle";
import { jsonLines, opened, said } from "./support/runs";
import { expect, firstVerdict } from "./support/test";

const message = (text = "hello") => JSON.stringify(said("M-1", "USER", [{ text }]));
const broken = message().replace("ROLE_USER", "ROLE_NOBODY");

test("twenty examples from another origin load lazily and share one engine", async ({ page, docs, site }) => {
  const examples = Array.from({ length: 20 }, (_, n) => element(n % 2 ? broken : message(`example ${n}`)));
  // A second script tag, as navigation that reruns scripts leaves one, must not start a second engine.
  await docs(`${examples.join("")}<script src="${site.url}embed.js"></script>`, { css: "h1 { height: 3000px }" });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect(new Set(site.requests)).toEqual(new Set(["/embed.js"]));

  for (const [n, example] of (await page.locator("a2a-playground").all()).entries()) {
    await example.evaluate((block) => block.scrollIntoView());
    await expectVerdict(example, n % 2 ? "error" : "ok");
  }
  expect(site.requests.filter((path) => path !== "/embed.js")).toEqual([
    "/embed-view.js",
    expect.stringContaining("engine"),
  ]);
  expect(page.workers()).toHaveLength(1);
});

test("an edit is checked, reported to the host, kept from its shortcuts, and can be restored", async ({
  page,
  docs,
}) => {
  await page.addInitScript(() => {
    const log = (entry: string) =>
      document.body.setAttribute("data-log", `${document.body.dataset.log ?? ""}${entry};`);
    document.addEventListener("a2a-report", (event) => log((event as CustomEvent).detail.valid));
    document.addEventListener("keydown", (event) => log(event.key));
  });
  await docs(element(message()));
  const example = page.locator("a2a-playground");
  await expectVerdict(example, "ok");
  await example.getByRole("textbox").press("Delete");
  await expectVerdict(example, "error");
  await example.getByRole("button", { name: "Restore" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-log", "true;false;true;");
});

test("attributes choose the type, what to check against, the language and read-only", async ({ page, docs }) => {
  await docs(`<pre id="other">${jsonLines([opened("T-2").task])}</pre>
    ${element(message(), 'id="against" task="#other" lang="zh" readonly')}
    ${element(message(), 'id="typed" type="Task"')}
    ${element(message(), 'id="lost" card="#nowhere"')}`);
  const against = page.locator("#against");
  await expect(against.locator("[data-severity=error]")).toContainText("错误");
  await against.getByRole("textbox").press("x");
  await expect(against.getByRole("textbox")).toHaveText(message());
  await expectVerdict(page.locator("#typed"), "error");
  await page.locator("#lost").scrollIntoViewIfNeeded();
  await expect(page.locator("#lost").getByRole("alert")).toContainText("#nowhere");
});

test("plain blocks come to life by selector, also after client-side navigation", async ({ page, docs }) => {
  const block = `<pre><code class="language-a2a" data-lang="json">${escaped(broken)}\n</code></pre>`;
  await docs(`<article>${block}<pre>left alone</pre></article>`, {
    script: 'data-selector=".language-a2a" data-profile="refund"',
    lang: "zh-CN",
  });
  const article = page.locator("article");
  await expectVerdict(article, "error");
  await expect(article.getByText("规则集：refund")).toBeVisible();
  await expect(article.locator("pre:visible")).toHaveText("left alone");

  const next = `<div class="language-a2a" data-view="lifecycle"><button>Copy</button><pre><code>${jsonLines([opened()])}</code></pre></div>`;
  await article.evaluate(
    (old, html) => old.replaceChildren(document.createRange().createContextualFragment(html)),
    next,
  );
  await expectVerdict(article, "ok");
  await expect(article.locator("[aria-current=true]")).toHaveText("SUBMITTED");

  await article.locator("> div > pre > code").evaluate((code, text) => code.replaceChildren(text), broken);
  await expectVerdict(article, "error");
  expect(page.workers()).toHaveLength(1);
});

test("styles cross in neither direction, and the host's theme is followed", async ({ page, docs }) => {
  const css = `* { letter-spacing: 5px; text-transform: uppercase } p { display: none } :root { --surface: red }
    .dark { color: oklch(0.95 0 0); background: black }`;
  await docs(`<span class="chip">host</span>${element(message())}${element(message(), 'theme="light"')}`, { css });
  const title = page.locator(".verdict-title").first();
  await expect(title).toBeVisible();
  await expect(title).toHaveCSS("letter-spacing", "normal");
  await expect(title).toHaveCSS("text-transform", "none");
  await expect(page.locator("main > .chip")).toHaveCSS("display", "inline");

  const [following, fixed] = [page.locator(".embed").first(), page.locator(".embed").last()];
  await expect(following).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await page.evaluate(() => document.body.classList.add("dark"));
  await expect(following).toHaveCSS("color-scheme", "dark");
  await expect(fixed).toHaveCSS("color-scheme", "light");
});

test("Open in playground carries the edited text, without its credentials", async ({ page, docs, context }) => {
  await docs(element(message()));
  const link = page.getByRole("link", { name: "Open in playground" });
  const before = await link.getAttribute("href");
  await page.getByRole("textbox").fill(`HTTP/1.1 200 OK\nSet-Cookie: session=hunter2hunter2\n\n${message("edited")}`);
  await expect(link).not.toHaveAttribute("href", before ?? "");
  const [playground] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await firstVerdict(playground);
  await expect(playground.locator(".cm-content:visible")).toContainText("edited");
  await expect(playground.locator(".cm-content:visible")).not.toContainText("hunter2");
});

test("the iframe form works in a sandbox and posts its reports", async ({ page, site, host }) => {
  const address = `${site.url}embed.html?view=lifecycle&amp;profile=refund#text=${encodeURIComponent(jsonLines([opened()]))}`;
  const html = `<script>onmessage = ({ data }) => document.title = data.type + " " + data.report.valid</script>
    <iframe sandbox="allow-scripts" width="760" height="680" src="${address}"></iframe>`;
  await page.goto((await host({ files: { "index.html": html } })).url);
  const { state, refusal } = lifecycleOf(page.frameLocator("iframe"));
  await state("COMPLETED").click();
  await expect(refusal).toContainText("refund");
  await expect(page).toHaveTitle("a2a-report true");
});

test("the iframe form opens a shared link's fragment, and names a damaged one", async ({ page, docs }) => {
  await docs(element(broken));
  const link = await page.getByRole("link", { name: "Open in playground" }).getAttribute("href");
  await page.goto(String(link).replace("index.html", "embed.html"));
  await expect(page.getByRole("textbox")).toHaveText(broken);
  await page.goto("/embed.html#v1.AAAA");
  await expect(page.getByText("address is damaged")).toBeVisible();
});

test("an example from another origin works in Firefox", async ({ firefox, site, host }) => {
  const page = await firefox.newPage();
  await page.goto((await host(docsPage(site, element(jsonLines([opened()]), 'view="lifecycle"')))).url);
  const working = 'a2a-playground >>> [data-state="TASK_STATE_WORKING"]';
  await expect.poll(() => page.$(working)).not.toBeNull();
  await page.click(working);
  await expect.poll(() => page.$eval(working, (state) => state.ariaCurrent)).toBe("true");
});
