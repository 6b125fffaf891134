// The store and its session. Needs no browser.

import { expect, test } from "@playwright/test";
import { docInSteps, docOf, textOf } from "../src/editor/text";
import { exampleContents } from "../src/state/contents";
import { Session } from "../src/state/session";
import { originalText } from "../src/state/sheet";
import { Store } from "../src/state/store";

const EXAMPLE = { card: { text: "example card" }, message: { text: "example message", as: "Part" }, profile: "refund" };
const STREAM = { task: { text: "example stream" } };
const HANDWORK = { at: 0, actions: [{ type: "status", text: "typed by hand" }] };

function newStore() {
  const store = new Store(() => {});
  store.start(exampleContents(EXAMPLE));
  return store;
}

const type = (store, tab, text) => store.edit(tab, docOf(store.text(tab) + text));
const texts = (store) => ["card", "message", "task"].map((tab) => store.text(tab));
const draftCards = (store) => store.drafts.value.map(({ content }) => content.card?.text);

test.describe("paste", () => {
  test("clears the example's untouched tabs and its profile, and leaves no draft", () => {
    const store = newStore();
    store.paste("card", "mine");
    expect(texts(store)).toEqual(["mine", "", ""]);
    expect(store.profile.value).toBe("spec");
    store.paste("card", "mine again");
    expect(store.drafts.value).toEqual([]);
  });

  test("keeps a tab that the user edited, but not one that was only respaced", () => {
    for (const [typed, left] of [
      ["!", "example message!"],
      [" \n", ""],
    ]) {
      const store = newStore();
      type(store, "message", typed);
      store.paste("card", "mine");
      expect(store.text("message")).toBe(left);
    }
  });

  test("drops the type that a sample set, and keeps the one that the user chose", () => {
    const store = newStore();
    store.paste("message", "mine");
    expect(store.sheet("message").as).toBeUndefined();
    store.setReading("message", { as: "Task" });
    store.paste("message", "mine again");
    expect(store.sheet("message").as).toBe("Task");
  });

  test("over a built-in profile keeps the custom one that was out of sight", () => {
    const store = newStore();
    store.paste("profile", "first");
    store.chooseProfile("spec");
    store.paste("profile", "second");
    expect(store.profile.value).toBe("custom");
    expect(store.drafts.value.map(({ content }) => content.profile)).toEqual(["first"]);
  });
});

test.describe("typing", () => {
  test("in a tab that the example left empty clears the example", () => {
    const store = newStore();
    store.edit("task", docOf("{"), 0);
    expect(texts(store)).toEqual(["", "", "{"]);
  });

  test("over much of a skeleton keeps its type, and over all of it does not", () => {
    const store = newStore();
    store.openSkeleton("card", { text: '{"text": "a long sample"}\n', as: "Part" });
    store.edit("card", docOf('{"text": "x"}\n'), 13);
    expect(store.sheet("card").as).toBe("Part");
    store.edit("card", docOf("{"), 14);
    expect(store.sheet("card").as).toBeUndefined();
  });
});

test.describe("undo", () => {
  for (const tab of ["card", "message", "task", "profile"]) {
    test(`in the ${tab} tab brings every tab back after an example`, () => {
      const store = newStore();
      store.paste("card", "my card");
      store.paste("message", "my message");
      store.paste("profile", "my profile");
      store.openExample(STREAM);
      expect(store.undo(tab)).toBe(true);
      expect(texts(store)).toEqual(["my card", "my message", ""]);
      expect(store.snapshot().profile).toBe("my profile");
      expect(store.drafts.value).toEqual([]);
    });
  }

  test("of a paste brings the example back and keeps the paste, and redo reverses that", () => {
    const store = newStore();
    store.paste("card", "mine");
    store.undo("card");
    expect(texts(store)).toEqual(["example card", "example message", ""]);
    expect(store.profile.value).toBe("refund");
    expect(draftCards(store)).toEqual(["mine"]);
    store.redo("card");
    expect(texts(store)).toEqual(["mine", "", ""]);
    expect(store.undo("message")).toBe(false);
  });

  test("of a paste leaves alone what was typed in another tab since", () => {
    const store = newStore();
    store.paste("card", "mine");
    type(store, "message", "typed");
    store.undo("card");
    expect(texts(store)).toEqual(["example card", "typed", ""]);
  });

  test("brings back a file's name and line endings", () => {
    const store = newStore();
    store.openText("card", "a\r\nb", { fileName: "a.json" });
    store.paste("card", "c\nd");
    store.undo("card");
    expect(originalText(store.sheet("card"))).toBe("a\r\nb");
    expect(store.sheet("card").origin.fileName).toBe("a.json");
  });
});

test.describe("drafts", () => {
  test("take what a file, a skeleton, an example or a link replaces", () => {
    const store = newStore();
    store.paste("card", "1");
    store.openText("card", "2");
    store.openSkeleton("card", { text: "{}", as: "Task" });
    type(store, "card", "3");
    store.openExample(STREAM);
    store.paste("card", "4");
    store.open({ card: { text: "linked" } });
    expect(draftCards(store)).toEqual(["4", "{}3", "2", "1"]);
  });

  test("do not take an untouched skeleton or example", () => {
    const store = newStore();
    store.openSkeleton("card", { text: "{}", as: "Task" });
    store.openSkeleton("card", { text: "[]", as: "Part" });
    store.openExample(STREAM);
    expect(store.drafts.value).toEqual([]);
  });

  test("take steps made by hand, even on an example", () => {
    const store = newStore();
    store.openExample(STREAM);
    store.setHandwork(HANDWORK);
    store.paste("card", "mine");
    expect(store.handwork.value).toBeUndefined();
    store.restoreDraft(store.drafts.value[0]);
    expect(store.handwork.value).toEqual(HANDWORK);
    expect(draftCards(store)).toEqual(["mine"]);
  });

  test("are discarded singly", () => {
    const store = newStore();
    for (const text of ["1", "2", "3", "4"]) store.openText("card", text);
    store.discardDrafts([store.drafts.value[1]]);
    expect(draftCards(store)).toEqual(["3", "1"]);
  });
});

test("a live capture is one step to undo, and an edit of it is not overwritten", () => {
  const store = newStore();
  store.paste("task", "mine");
  for (const text of ["1", "12", "123"]) store.showLive("task", text);
  type(store, "task", "!");
  store.showLive("task", "1234");
  expect(store.drafts.value.map(({ content }) => content.task.text)).toEqual(["123!", "mine"]);
  store.undo("task");
  store.undo("task");
  expect(store.text("task")).toBe("mine");
});

test("a large text read in steps has the lines that it has when read at once", async () => {
  const text = `${"a line\r\n\nanother\r".repeat(200_000)}last`;
  const doc = await docInSteps(text);
  expect(doc.eq(docOf(text))).toBe(true);
  expect(textOf(doc) === doc.toString()).toBe(true);
});

test("a link names a file by its ending only", () => {
  const store = newStore();
  store.openText("card", "{}", { fileName: "secret-project.json" });
  expect(store.snapshot().card.fileName).toBe("card.json");
});

test("a card that cannot be read still counts as the card, unless another tab holds one", () => {
  const store = newStore();
  const settle = (tab, type) =>
    store.results.settle(tab, { sheet: store.sheet(tab), report: { documents: [{ type }], taskCount: 0 } });
  settle("card", "Unknown");
  expect(store.results.cardTab.value).toBe("card");
  settle("message", "AgentCard");
  expect(store.results.cardTab.value).toBe("message");
  settle("card", "Message");
  settle("message", "Unknown");
  expect(store.results.cardTab.value).toBe("message");
});

test.describe("session", () => {
  function newStorage(room = 100_000) {
    const entries = new Map();
    return {
      read: (key) => JSON.parse(entries.get(key) ?? "null"),
      write(key, value) {
        const fits = JSON.stringify(value).length <= room;
        if (fits) entries.set(key, JSON.stringify(value));
        return fits;
      },
    };
  }

  function visit(storage) {
    const store = newStore();
    const session = new Session(store, storage);
    session.resume();
    return { store, session };
  }

  test("keeps names, steps, keys, the hidden custom profile, and what is only a skeleton", () => {
    const storage = newStorage();
    const first = visit(storage);
    first.store.openText("task", "a\r\nb", { fileName: "run.sse" });
    first.store.setHandwork(HANDWORK);
    first.store.setKeys("key");
    first.store.paste("profile", "my profile");
    first.store.chooseProfile("spec");
    first.store.openSkeleton("card", { text: "{}", as: "Task" });
    first.session.save();

    const { store } = visit(storage);
    expect(store.snapshot()).toEqual(first.store.snapshot());
    expect(store.sheet("task").origin.fileName).toBe("run.sse");
    expect(store.keys.value).toBe("key");
    store.chooseProfile("custom");
    expect(store.text("profile")).toBe("my profile");
    store.openText("card", "mine");
    expect(store.drafts.value).toEqual([]);
  });

  test("a page that wakes takes over a later visit's text and drafts", () => {
    const storage = newStorage();
    const earlier = visit(storage);
    for (const text of ["discarded later", "old"]) earlier.store.openText("card", text);
    earlier.session.save();
    const later = visit(storage);
    later.store.discardDrafts(later.store.drafts.value);
    later.store.openText("card", "new");
    later.session.save();

    earlier.session.resume();
    earlier.session.save();
    const { store } = visit(storage);
    expect(store.text("card")).toBe("new");
    expect(draftCards(store)).toEqual(["old"]);
  });

  test("a page that wakes keeps its text that did not fit, as a draft", () => {
    const storage = newStorage(1000);
    const large = "x".repeat(2000);
    const earlier = visit(storage);
    earlier.store.paste("card", large);
    earlier.session.save();
    expect(earlier.session.unsaved.value).toBe(true);
    const later = visit(storage);
    later.store.paste("card", "new");
    later.session.save();

    earlier.session.resume();
    expect(earlier.store.text("card")).toBe("new");
    expect(draftCards(earlier.store)).toEqual([large]);
  });
});
