// What an action changes is in view, and what is in view can be read, on a laptop and on a phone.
import assert from "node:assert/strict";
import { after } from "node:test";
import type { Page } from "puppeteer-core";
import { click, comesToShow, finish, follow, laptop, pageTest, paste, phone, shows, text } from "./browser";

after(finish);

/** The texts of those elements whose top or bottom is scrolled away or covered. Only 60 pixels of each must show. */
function outOfView(page: Page, selector: string): Promise<string[]> {
  return page.evaluate(
    (all) =>
      [...document.querySelectorAll(all)]
        .filter((element) => {
          const box = element.getClientRects()[0];
          const isHit = (y: number): boolean =>
            element.contains(document.elementFromPoint((box?.left ?? 0) + Math.min((box?.width ?? 0) / 2, 40), y));
          return !box || !isHit(box.top + 3) || !isHit(Math.min(box.bottom - 3, box.top + 60));
        })
        .map((element) => element.textContent.slice(0, 60)),
    selector,
  );
}

async function expectInView(page: Page, selector: string): Promise<void> {
  assert.notEqual(await text(page, selector), "", selector);
  assert.deepEqual(await outOfView(page, selector), [], `${selector} at ${await page.evaluate(() => location.hash)}`);
}

/** Words that are broken over two lines, raw backticks, numbers that mean "no limit", and a page that is too wide. */
function blemishes(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const words = node.textContent ?? "";
      if (!node.parentElement?.checkVisibility() || node.parentElement.closest("textarea, .unseen")) continue;
      if (!node.parentElement.closest(".source, .verbatim") && /`|\d{19}/.test(words)) found.push(words);
      range.selectNode(node);
      if (range.getClientRects().length < 2) continue;
      // The tests' own word of x's is longer than any line.
      for (const word of words.matchAll(/\b(?!xxx)\w{2,}/g)) {
        range.setStart(node, word.index);
        range.setEnd(node, word.index + word[0].length);
        const lines = [...range.getClientRects()].filter((box) => box.width > 0).map((box) => Math.round(box.top));
        if (new Set(lines).size > 1) found.push(word[0]);
      }
    }
    return found;
  });
}

for (const [device, viewport] of Object.entries({ laptop, phone })) {
  pageTest(
    `on a ${device}, each step shows its line and its part of the picture`,
    "#cpus=72&memory=4g",
    async (page) => {
      // The pointer stays where it is, as that of one who clicks through the boot.
      const box = await (await page.$(".primary"))?.boundingBox();
      assert.ok(box && box.y + box.height <= viewport.height);
      let steps = 0;
      for (; (await text(page, ".primary[aria-disabled=false]")) !== "" && steps < 100; steps++) {
        await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
        await expectInView(page, ".step h2, .outcome, .source mark:first-of-type, .process .new");
        assert.deepEqual(await blemishes(page), []);
      }
      assert.equal(await text(page, ".step h2"), "AttachListener::vm_start");

      await follow(page, "#cpus=2&memory=4g&step=Arguments::set_heap_size");
      await click(page, "MinHeapSize", ".pick");
      await expectInView(page, ".chosen, .source mark:first-of-type");
      await follow(page, "#view=why&cpus=2&memory=4g");
      await click(page, "Arguments::set_heap_size", ".to-step");
      await expectInView(page, ".chosen, .source mark:first-of-type");
    },
    viewport,
  );

  pageTest(
    `on a ${device}, an error is in view`,
    "",
    async (page) => {
      await paste(page, "[name=options]", "-Xms2g -Xmx1g");
      await expectInView(page, "#summary .refused");
      await click(page, "See it at");
      await expectInView(page, ".refusal pre, .source mark:first-of-type");
      await click(page, "More", ".actions button");
      for (const name of ["memory", "native"]) {
        await paste(page, `[name=${name}]`, "lots");
        await expectInView(page, "#problem .problem, :focus");
        await paste(page, `[name=${name}]`, "");
      }
      await follow(page, "#view=compare");
      await click(page, "More of B", "summary");
      await paste(page, "[name='b.memory']", "lots");
      await expectInView(page, ".other .problem, :focus");
      await follow(page, "#view=rule");
      await paste(page, "#rule", "MaxRAMPercentage = memroy");
      await comesToShow(page, "#mistake .problem");
      await expectInView(page, "#mistake .problem");
    },
    viewport,
  );

  pageTest(
    `on a ${device}, the focus is never hidden`,
    "#cpus=2&memory=4g&step=Arguments::set_heap_size",
    async (page) => {
      await page.focus("[name=jdk]");
      for (const direction of ["down", "up"] as const) {
        if (direction === "up") await page.keyboard.down("Shift");
        for (let presses = 0; presses < 38; presses++) {
          await page.keyboard.press("Tab");
          assert.deepEqual(await outOfView(page, ":focus"), [], `${direction}, after ${presses} presses`);
        }
      }
      await page.keyboard.up("Shift");
    },
    viewport,
  );

  pageTest(
    `on a ${device}, no view breaks a word or shows raw text`,
    "",
    async (page) => {
      const options = `-XX:+UseParallelGC -Xmx900m -XX:ErrorFile=${"x".repeat(200)}`;
      for (const rest of [
        "view=boot&step=Arguments::parse",
        "view=boot&step=WorkerPolicy::parallel_worker_threads",
        "view=why&flag=MaxGCPauseMillis",
        "view=why&flag=MaxMetaspaceSize",
        "view=compare&b.jdk=8&b.options=",
        "view=rule",
        "view=rule&jdk=7",
      ]) {
        await follow(page, `#memory=1g&options=${options}&${rest}`);
        if (rest === "view=rule") await comesToShow(page, ".chart svg");
        assert.deepEqual(await blemishes(page), [], rest);
      }
      await follow(page, "#view=why&memory=1g&options=-Xmx800m");
      await shows(page, ".findings code", "minispot memory");
      await click(page, "More", ".actions button");
      await click(page, "capture", ".drop .term");
      assert.deepEqual(await blemishes(page), []);
    },
    viewport,
  );
}

pageTest(
  "the toolbar fits a tablet",
  "#options=-Xss100k",
  async (page) => {
    assert.deepEqual(await blemishes(page), []);
  },
  { width: 820, height: 1100 },
);
