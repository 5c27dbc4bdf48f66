// The page's views, used as a person would use them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { after } from "node:test";
import type { ElementHandle, Page } from "puppeteer-core";
import {
  type BrowserName,
  click,
  comesToShow,
  finish,
  folder,
  follow,
  goBack,
  nativeProgram,
  pageTest,
  paste,
  shows,
  text,
  valueOf,
} from "./browser";

after(finish);

const step = (page: Page): Promise<string> => text(page, ".step h2");

pageTest("a link has its answer once it has loaded", "#jdk=17&cpus=2&memory=1400m", async (page) => {
  await shows(page, "#summary", "Maximum heap 350 MiB");
  for (const [fragment, answer] of [
    ["#jdk=21&cpus=4&memory=200g", "Maximum heap 29.50 GiB"],
    ["#jdk=25&cpus=2&memory=1g&options=-Xmx333Mi", "Invalid maximum heap size: -Xmx333Mi"],
    ["#cpus=2&memory=4g&options=-XX:+UseParallelGC%20-Xmx30g", "Maximum heap 30 GiB"],
  ] as const) {
    await follow(page, fragment);
    await shows(page, "#summary", answer);
  }
});

pageTest(
  "keys and buttons step over, out and back, and so does the back button",
  "#step=Arguments::apply_ergo",
  async (page) => {
    await page.keyboard.press("n");
    assert.equal(await step(page), "JVMFlagLimit::check_all_constraints");
    await goBack(page);
    assert.equal(await step(page), "Arguments::apply_ergo");
    await click(page, "Step into");
    assert.equal(await step(page), "GCConfig::initialize");
    await page.keyboard.press("o");
    await click(page, "os::init_2", "[role=treeitem]");
    await page.keyboard.press("ArrowUp");
    await page.reload();
    assert.equal(await step(page), "JVMFlagLimit::check_all_constraints");
  },
);

pageTest("a flag leads to its reasons, and a reason to its line", "#jdk=21&cpus=2&memory=4g", async (page) => {
  await click(page, "Maximum heap");
  await shows(page, ".chain", "/sys/fs/cgroup/memory.max");
  await click(page, "Arguments::set_heap_size");
  assert.equal(await step(page), "Arguments::set_heap_size");
  await shows(page, ".source mark", "MaxHeapSize");
  await goBack(page);
  await paste(page, "[type=search]", "parallelgcthreads");
  await page.keyboard.press("Enter");
  await shows(page, ".chain h2", "Why ParallelGCThreads is 2");
});

pageTest("Apply edits only the option that it names", "#view=why&jdk=17&cpus=2&memory=2g", async (page) => {
  const command = `# Start the shop.\nexec $JAVA_HOME/bin/java $OPTS \\\n  -Xmx4g -Dpw="$SECRET b" -jar 'my app.jar' "$@" >log 2>&1`;
  await paste(page, "[name=options]", command);
  await comesToShow(page, ".findings", "heap-exceeds-memory");
  await shows(page, ".estimate", "over");
  await click(page, "Apply", ".finding button");
  await comesToShow(page, ".estimate .verdict.fits");
  assert.equal((await valueOf(page, "options")).replace(/-Xmx\d+m/, "-Xmx4g"), command);
});

pageTest(
  "nothing is called harmless above an estimate that does not fit",
  "#view=why&cpus=2&memory=512m",
  async (page) => {
    await shows(page, ".estimate .verdict.over", "over");
    assert.equal(await text(page, ".findings .fits, .tile.clean"), "");
    assert.notEqual(await text(page, ".findings :is(.tight, .finding)"), "");
    await paste(page, "[name=memory]", "4g");
    await shows(page, ".findings .fits", "Nothing in these settings looks harmful");
  },
);

pageTest("typing in one field makes one entry of the history", "#jdk=17&cpus=2&memory=1400m", async (page) => {
  await page.click("[name=memory]", { count: 3 });
  await page.keyboard.type("8");
  await shows(page, "#problem", "“memory” must be from");
  await page.keyboard.type("000m");
  await shows(page, "#summary", "2000 MiB");
  await goBack(page);
  await shows(page, "#summary", "350 MiB");
  assert.equal(await valueOf(page, "memory"), "1400m");
});

async function choose(page: Page, path: string): Promise<void> {
  await ((await page.$("[type=file]")) as ElementHandle<HTMLInputElement>).uploadFile(resolve(path));
}

// Firefox's driver can neither drag a folder nor choose one, so the drop holds stand-ins for the folder's entries.
async function dropInFirefox(page: Page, root: string): Promise<void> {
  interface Tree {
    path: string;
    content: string | Tree[];
  }
  const read = (path: string): Tree => ({
    path: `/${relative(dirname(root), path)}`,
    content: statSync(path).isFile() ? readFileSync(path, "utf8") : readdirSync(path).map((it) => read(join(path, it))),
  });
  await page.evaluate(
    (json) => {
      const entry = ({ path, content }: Tree): object =>
        typeof content === "string"
          ? {
              fullPath: path,
              isFile: true,
              file: (got: (file: File) => void) => {
                got(new File([content], path));
              },
            }
          : {
              fullPath: path,
              createReader: () => ({
                readEntries: (got: (batch: object[]) => void) => {
                  got(content.splice(0, 3).map(entry));
                },
              }),
            };
      const items = [{ kind: "file", webkitGetAsEntry: () => entry(JSON.parse(json) as Tree) }];
      document.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { types: ["Files"], items } }));
    },
    JSON.stringify(read(root)),
  );
}

async function drop(page: Page, browser: BrowserName, path: string): Promise<void> {
  if (browser === "firefox") return dropInFirefox(page, path);
  const session = await page.createCDPSession();
  const data = { items: [], files: [resolve(path)], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
}

pageTest("a dropped capture gives the native answer, and travels in the link", "", async (page, browser) => {
  const capture = join(folder, `captured-for-${browser}`);
  execFileSync(nativeProgram, ["capture", capture]);
  const native = execFileSync(nativeProgram, ["explain", "--sysroot", capture], { encoding: "utf8", env: {} });
  await drop(page, browser, capture);
  await comesToShow(page, ".captured, #problem .problem", " ");
  assert.equal(await text(page, "#problem"), "");
  await page.reload();
  for (const label of ["Maximum heap", "Processors"]) {
    await shows(page, "#summary", `${label} ${new RegExp(`${label} +(.*)`).exec(native)?.[1] ?? "?"}`);
  }
  await drop(page, browser, "docs/samples");
  await comesToShow(page, "#problem", "That is no capture");
  await shows(page, "#problem code", "minispot capture DIR");
});

pageTest("a limit for B leaves the rest of a capture as it is", "#view=compare&b=a&jdk=25", async (page, browser) => {
  await (browser === "chromium"
    ? choose(page, "docs/samples/container")
    : drop(page, browser, "docs/samples/container"));
  await comesToShow(page, ".captured", "capture");
  const row = async (name: string): Promise<string | undefined> =>
    (await text(page, ".comparison tbody:first-of-type tr")).split("\n").find((it) => it.startsWith(name));
  const processors = await row("processors");
  await paste(page, "[name='b.memory']", "8g");
  assert.equal(await row("processors"), processors);
  assert.match((await row("MaxHeapSize")) ?? "", /2 GiB$/);
  await shows(page, ".comparison .notice", "the capture's host and limits");
});

pageTest("B follows A in all that was not changed", "#jdk=17&cpus=2&memory=4g&b.jdk=8", async (page) => {
  assert.match(
    await text(page, ".comparison tbody"),
    /^Because of the release. A server-class machine gets G1.*collectorG1.*Parallel/m,
  );
  await click(page, "Same as A");
  await paste(page, "[name=jdk]", "21");
  await page.reload();
  await shows(page, ".comparison h2", "No difference");
  await paste(page, "[name='b.memory']", "1g");
  await paste(page, "[name=jdk]", "11");
  await paste(page, "[name=cpus]", "4");
  assert.deepEqual([await valueOf(page, "b.jdk"), await valueOf(page, "b.cpus")], ["11", "4"]);
  assert.match(await text(page, ".comparison tbody"), /^At a glanceMaxHeapSize1 GiB256 MiB/);
  await click(page, "Swap");
  assert.deepEqual([await valueOf(page, "memory"), await valueOf(page, "b.memory")], ["1g", "4g"]);
});

pageTest("Compare tells what its values do not show, and names the real cause", "", async (page) => {
  for (const [sides, heading, remark] of [
    ["b.options=-ea", "The values that minispot models are the same", ""],
    ["b.options=-XX:+Inline", "that minispot models", "Not modelled, so what follows from them is not known: Inline"],
    ["options=-Xfoo&b.options=-Xbar", "they say different things", "Unrecognized option: -Xbar"],
    ["b.options=-Xfoo", "Only A starts", "Unrecognized option: -Xfoo"],
    ["b.options=-Xverify:none", "", "BJava warns"],
    ["jdk=17&cgroup=v1&b.jdk=8u332&b.cgroup=v2", "differences", "the release and the machine. Limits under cgroup v2"],
  ] as const) {
    await follow(page, `#cpus=2&memory=4g&${sides}`);
    await shows(page, ".comparison h2", heading);
    await shows(page, ".comparison", remark);
    assert.doesNotMatch(await text(page, ".comparison h2"), /No difference/);
  }
  await follow(page, "#cpus=2&memory=4g&b.options=-Xmx8g");
  await comesToShow(page, ".comparison .notes:not([hidden])", "error: The heap may grow to 8 GiB");
});

pageTest("a rule is plotted with its cliffs, and a mistake is shown at its line", "#view=rule", async (page) => {
  const settled = (): Promise<void> => comesToShow(page, ".plot-result[aria-busy=false]");
  await settled();
  await shows(page, ".cliffs .shipped", "At 1792 MiB: Serial to G1");
  await shows(page, ".cliffs .own", "At 2 GiB: MaxHeapSize");
  await paste(page, "#rule", "# mine\nMaxRAMPercentage = memroy");
  await settled();
  await shows(page, "#mistake", "Line 2: unknown name 'memroy'");
  assert.equal(await text(page, ".gutter .wrong"), "2");

  await paste(page, "#rule", "MaxRAMPercentage = memory > 1100m && memory < 1200m ? 70 : default");
  await settled();
  await shows(page, ".changes button", "MaxHeapSize");
  await paste(page, "#rule", "MaxRAMPercentage = default");
  await settled();
  await shows(page, ".changes", "changes no flag");
  assert.equal(await text(page, ".cliffs .own"), "");

  // This sweep is very slow. The page goes on answering, and the next rule does not wait for it.
  await follow(page, `#cpus=2&rule=${encodeURIComponent("NewRatio = NewRatio + MaxHeapSize * 0\n".repeat(1000))}`);
  await paste(page, "[name=memory]", "8g");
  await shows(page, "#summary", "Maximum heap 2 GiB");
  await paste(page, "#rule", "collector = processors > 8 ? Z : default");
  await click(page, "processors", ".plot-controls button");
  await settled();
  await shows(page, ".cliffs .own", "G1 to ");
});

pageTest("a bad link gets a message that names the cause, and no answer", "", async (page) => {
  for (const [fragment, cause] of [
    ["#memroy=1g", "unknown name “memroy”"],
    ["#options=%E0%A4%A", "no valid escape"],
    ["#memory=lots", "not 'lots'"],
    ["#jdk=7", "7"],
    ["#jdk=17&jdk=21", "twice"],
    ["#view=x", "“view” is one of"],
    ["#capture=[1", "not a set of files"],
    ['#capture={"/a":"b"}', "not a sysroot"],
    [`#options=${"x".repeat(300_000)}`, "too long"],
    [`#options=${"x".repeat(70_000)}`, "limit of 64 KiB"],
    ["#options=@jvm.args", "reads no files"],
    ["#options=-Da='b", "“options”: "],
    ["#options=-Da=%00", "zero byte"],
    ["#threads=many", "whole number"],
  ] as const) {
    await follow(page, fragment);
    await shows(page, "#problem", cause);
    assert.equal(await text(page, "#summary, #view"), "\n", fragment.slice(0, 40));
  }
  await follow(page, "#jdk=17&memory=1400m");
  await shows(page, "#summary", "350 MiB");
});

pageTest("a stranger's text stays text", "", async (page) => {
  const value = encodeURIComponent("<img src=x onerror=alert(1)>");
  for (const fragment of [
    `#options='-XX:${value}'`,
    `#view=why&options='-XX:ErrorFile=${value}'&flag=${value}`,
    `#step=${value}`,
    `#jdk=${value}`,
    `#b.options='-X${value}'`,
    `#rule=${value}`,
    `#${value}=1`,
  ]) {
    await follow(page, fragment);
    await comesToShow(page, "main", "<img src=x");
    assert.equal(await page.$("img"), null, fragment);
  }
});

pageTest("the keyboard alone reaches a term's meaning and every view", "", async (page) => {
  const tabTo = async (selector: string): Promise<void> => {
    for (let presses = 0; (await text(page, `${selector}:focus`)) === ""; presses++) {
      assert.ok(presses < 60, selector);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await tabTo("#tabs :nth-child(2)");
  await tabTo(".chain .term");
  await shows(page, "#meaning:not([hidden])", "Java program's objects");
  await page.keyboard.press("Escape");
  assert.equal(await text(page, "#meaning:not([hidden])"), "");
  await tabTo(".to-step");
  await page.keyboard.press("r");
  assert.equal(await step(page), "Threads::create_vm");
});
