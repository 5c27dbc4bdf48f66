// The page and the native program get the same seeded cases, and must give the same answers.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after } from "node:test";
import type { Answer } from "../../workbench/web/page/answers";
import { finish, nativeProgram, pageTest, text } from "./browser";

after(finish);

type Case = Record<string, string>;

function seededCases(count: number): Case[] {
  let seed = 25;
  const below = (limit: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const oneOf = (choices: string): string => choices.split("|")[below(choices.split("|").length)] ?? "";
  // Many lie just round 4 GiB and 32 GiB, where a size of 32 bits or a compressed oop gives out.
  const size = (): string =>
    oneOf(
      `${64 + below(2000)}m|${4090 + below(12)}m|${1 + below(64)}g|${32700 + below(100)}m|30g|${100 + below(2000)}g`,
    );
  const option = (): string =>
    oneOf(
      [
        `-Xmx${size()}|-Xmx${size()}|-Xms${size()}|-Xmn${size()}|-XX:MaxRAM=${size()}|-XX:MaxMetaspaceSize=${size()}`,
        `-XX:+Use${oneOf("G1|Serial|Parallel|Z|Shenandoah|ConcMarkSweep")}GC|-XX:MaxRAMPercentage=${1 + below(99)}.${below(10)}`,
        `-XX:InitialRAMPercentage=${oneOf("50.0|1e1|.5|+5|0x10|200")}|-XX:NewRatio=${1 + below(8)}|-Xss${oneOf("64k|512k|2g|5g")}`,
        `-XX:ActiveProcessorCount=${1 + below(300)}|-XX:${oneOf("+|-")}UseCompressedOops|-XX:ObjectAlignmentInBytes=${oneOf("16|64")}`,
        `-XX:ReservedCodeCacheSize=${oneOf("40m|500m|2g|5g")}|-XX:G1HeapRegionSize=${oneOf("4m|32m|4g")}|-Xint`,
        `-XX:MaxDirectMemorySize=${size()}|-XX:HeapBaseMinAddress=${size()}|-XX:CompressedClassSpaceSize=${oneOf("64m|3g|4g")}`,
        `-XX:+UseLargePages|-XX:-UseContainerSupport|-Xmx333Mi|-Xlog:gc*:file=gc.log::filesize=${size()}|-Xmx${below(9)}t`,
      ].join("|"),
    );
  return Array.from({ length: count }, () => ({
    jdk: oneOf("8|11|17|21|25|25|8u332|11.0.15|17.0.3|24"),
    memory: size(),
    cpus: oneOf("0.5|1|2|3|4|8|1500m|16|48|"),
    "host-memory": oneOf("||4t"),
    "cpu-shares": oneOf("|||512|4096"),
    cgroup: oneOf("||v1"),
    ...(below(6) === 0 ? { arch: "arm64", "page-size": oneOf("4|16|64") } : {}),
    options: Array.from({ length: below(4) }, option).join(" "),
  }));
}

interface NativeAnswer {
  error?: { message: string; cause: string };
  collector?: string;
  processors?: number;
  flags?: Record<string, { value: string | boolean; origin: string }>;
  findings: { id: string; severity: string; cause: string; remedy: string }[];
  total?: { with_written_caps: number };
}

function askNative(command: string, { options, ...fields }: Case): NativeAnswer {
  const own = Object.entries(fields).flatMap(([name, value]) => (value ? [`--${name}=${value}`] : []));
  const words = [command, "--json", ...own, "--", ...(options?.split(" ").filter(Boolean) ?? [])];
  const done = spawnSync(nativeProgram, words, { encoding: "utf8", env: {} });
  assert.ok(done.status === 0 || done.status === 1, `${words.join(" ")}: ${done.stderr}`);
  // A flag's value may be past 2^53, so it is compared as text.
  return JSON.parse(done.stdout.replace(/("value": )(-?\d[\d.e+-]*)/g, '$1"$2"')) as NativeAnswer;
}

function compare(asked: Case, page: Answer, sources: object): void {
  const about = JSON.stringify(asked);
  const native = askNative("flags", asked);
  const subjects = new Map(page.subjects.map((subject) => [subject.name, subject]));
  assert.deepEqual([page.refusal?.text, page.refusal?.cause], [native.error?.message, native.error?.cause], about);
  assert.ok(!page.refusal || page.refusal.where.replace(/:.*/, "") in sources, `no source for ${about}`);
  const brief = (findings: NativeAnswer["findings"]): string[][] =>
    findings.map((it) => [it.id, it.severity, it.cause, it.remedy]);
  assert.deepEqual(brief(page.findings ?? []), brief(askNative("check", asked).findings), about);
  assert.equal(page.steps.filter((step) => step.refuses).length, native.error ? 1 : 0, about);
  if (!native.flags) return;

  assert.equal(subjects.get("collector")?.value, native.collector, about);
  assert.equal(subjects.get("processors")?.value, String(native.processors), about);
  assert.equal(page.memory?.total.bytes, askNative("memory", asked).total?.with_written_caps, about);
  for (const [name, { value, origin }] of Object.entries(native.flags)) {
    const { exact, origin: pageOrigin } = subjects.get(name) ?? {};
    // The page prints a fraction as java does, to six places, and the JSON has all of it.
    const isRounded = /^[\d-]+\.\d+$/.test(exact ?? "") && Math.abs(Number(exact) - Number(value)) < 6e-7;
    assert.deepEqual([name, isRounded ? String(value) : exact, pageOrigin], [name, String(value), origin], about);
  }
}

// Both browsers run the same WebAssembly, so a fifth of the cases is enough for the second.
pageTest("seeded cases get the native program's answers", "", async (page, browser) => {
  const cases = seededCases(browser === "chromium" ? 1000 : 200);
  const answers: Answer[] = [];
  for (let start = 0; start < cases.length; start += 100) {
    const texts = await page.evaluate(
      (batch) => {
        const { askMinispot } = window as unknown as { askMinispot: (kind: string, question: object) => object };
        return batch.map((fields) => {
          const form = { fields, capture: {} };
          return JSON.stringify({ ...askMinispot("answer", { form }), findings: askMinispot("findings", { form }) });
        });
      },
      cases.slice(start, start + 100),
    );
    answers.push(...texts.map((json) => JSON.parse(json) as Answer));
  }
  const { sources } = JSON.parse(await text(page, "#project")) as { sources: object };
  cases.forEach((asked, index) => {
    const answer = answers[index];
    assert.ok(answer && !("error" in answer), JSON.stringify([asked, answer]).slice(0, 500));
    compare(asked, answer, sources);
  });

  const heapOf = (answer: Answer): number => Number(answer.subjects.find((it) => it.name === "MaxHeapSize")?.exact);
  assert.ok(
    answers.filter((answer) => !answer.refusal && heapOf(answer) > 2 ** 32).length > cases.length * 0.15,
    "too few large heaps",
  );
  assert.ok(answers.filter((answer) => answer.refusal).length > cases.length * 0.1, "too few refusals");
});
