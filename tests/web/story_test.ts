// A step says what happened in this boot. tests/workbench/page_answers_test.cpp compares that with real boots.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { click, finish, follow, pageTest, shows, text } from "./browser";

after(finish);

pageTest("every step has its purpose, its marked source and its link, and the picture fills in", "", async (page) => {
  const table = JSON.parse(readFileSync("docs/steps.json", "utf8")) as Record<string, string>[];
  assert.equal(await text(page, ".process .made"), "");
  const visited: string[] = [];
  const decided: string[] = [];
  for (;;) {
    const seen = await page.evaluate(() => {
      const of = (selector: string): string => document.querySelector(selector)?.textContent ?? "";
      return {
        name: of(".step h2"),
        purpose: of(".purpose"),
        mark: of(".source mark"),
        decided: [...document.querySelectorAll(".decisions .what > code")].map((it) => it.textContent),
        link: document.querySelector(".hotspot a")?.getAttribute("href"),
        isLast: document.querySelector(".primary")?.getAttribute("aria-disabled") === "true",
      };
    });
    const row = table.find((it) => it.name === seen.name);
    if (!seen.name.startsWith("Back in")) assert.deepEqual([seen.purpose, seen.link], [row?.purpose, row?.openjdk]);
    assert.notEqual(seen.mark.trim(), "", seen.name);
    visited.push(seen.name);
    decided.push(...seen.decided);
    if (seen.isLast) break;
    await page.keyboard.press("ArrowRight");
  }
  for (const name of ["WorkerPolicy::parallel_worker_threads", "Back in Arguments::apply_ergo", "VMThread::create"])
    assert.ok(visited.includes(name), name);
  // Each decision comes after its cause.
  const chain = ["processors", "UseG1GC", "MaxHeapSize", "ParallelGCThreads", "ConcGCThreads", "G1HeapRegionSize"];
  assert.deepEqual([...new Set(decided.filter((it) => chain.includes(it)))], chain);
  assert.equal(await text(page, ".process .later"), "");
  await shows(page, ".space.MaxHeapSize", "1 GiB");
  await shows(page, ".process", "VM Thread");
});

pageTest("a step tells of its release and its machine", "", async (page) => {
  await follow(page, "#jdk=8&cpus=2&memory=4g&step=GCConfig::initialize");
  await shows(page, ".outcome", "JDK 8 gets the Parallel collector");
  await shows(page, ".fact.new", "Parallel");
  await follow(page, "#jdk=27&memory=4g&step=Arguments::set_heap_size");
  await shows(page, ".outcome", "8 MiB", "because InitialRAMPercentage is 0");
  await follow(page, "#cpus=72&step=WorkerThreads::initialize_workers");
  await shows(page, ".outcome", "1 of 48 workers", "8 + (72 - 8) * 5/8");
  await shows(page, ".chip.new", "GC Thread#0 (1 of 48)");
});

pageTest("a call that an option turns off is not made", "", async (page) => {
  for (const [step, call] of [
    ["raise_fd_limit", "setrlimit"],
    ["perfMemory_init", "hsperfdata"],
    ["install_signal_handlers", "SIGQUIT"],
    ["os::initialize_jdk_signal_support", "SIGTERM"],
  ] as const) {
    await follow(page, `#cpus=2&step=${step}`);
    await shows(page, ".kernel", call);
    await follow(page, `#cpus=2&options=-XX:-MaxFDLimit -XX:-UsePerfData -Xrs&step=${step}`);
    assert.ok(!(await text(page, ".kernel")).includes(call), call);
    assert.match(await text(page, ".outcome"), /is o(n|ff), so/);
  }
  assert.doesNotMatch(await text(page, ".process"), /jstat|Periodic/);
});

pageTest("a refusal stands at its step, after what was decided", "#cpus=2&memory=4g&options=-Xss100k", async (page) => {
  assert.equal(await text(page, ".step h2"), "os::set_minimum_stack_sizes");
  await shows(page, ".step .refusal", "stack size specified is too small", "Cause", "Remedy");
  await shows(page, ".process", "Memory4 GiB", "Processors2", "CollectorG1", "1 GiB planned");
  assert.equal(await text(page, ".primary[aria-disabled=false]"), "");
});

pageTest("the line that refuses is marked", "", async (page) => {
  for (const [options, line] of [
    ["-XX:%2BUseG1GC -XX:%2BUseSerialGC", "Multiple garbage collectors"],
    ["-XX:%2BUseG1GC -XX:ParallelGCThreads=0", "can not be combined"],
    ["-Xmx333Mi", "refuse("],
    ["-cp", "launcher_gives_up("],
    ["--add-modules=nothing", "StartupError("],
    ["-Xms2g -Xmx1g", "Initial heap size set to a larger value"],
  ] as const) {
    await follow(page, `#options=${options}`);
    await shows(page, ".source mark", line);
  }
  await click(page, "G1HeapRegionSize", ".pick");
  await shows(page, ".source mark", "G1HeapRegionSize");
  await click(page, "Show the line that refuses");
  await shows(page, ".source mark", "refuse_sizes");
});
