// The answer in brief, which stands above every view, and the pieces that the views share with it.
import type { Answer, Decision, Finding } from "./answers";
import { type Child, button, counted, h } from "./dom";
import { explained, verbatim, withOptions } from "./glossary";
import { StepTree } from "./step_tree";
import type { Go } from "./view";

const headlines = [
  ["Maximum heap", "MaxHeapSize"],
  ["Initial heap", "InitialHeapSize"],
  ["Collector", "collector"],
  ["Processors", "processors"],
  ["GC threads", "ParallelGCThreads"],
  ["JIT threads", "CICompilerCount"],
] as const;

/** "96 MiB → 1 GiB", with who did it. */
export function writeOf({ write, option }: Decision): Child {
  return (
    write && [
      h(
        "span",
        { class: `write ${write.overridden ? "lost" : ""}` },
        write.from !== write.to && h("span", { class: "old" }, `${write.from || "empty"} → `),
        h("strong", {}, write.to || "empty"),
      ),
      h("span", { class: `tag ${option ? "option" : ""}` }, option ? option.source.replace(/^the /, "") : write.origin),
      write.overridden && h("span", { class: "tag" }, "overridden later"),
    ]
  );
}

export function remedyOf(finding: Finding, go: Go): Child {
  const { mended } = finding;
  return h(
    "p",
    { class: "remedy" },
    h("strong", {}, "Remedy "),
    withOptions(finding.remedy),
    " ",
    mended !== null &&
      button(
        { class: "small" },
        () => {
          go({ options: mended || undefined });
        },
        "Apply",
      ),
  );
}

/** Some refusals come from parts of java that minispot does not have, and only checks the options of. */
const isCheckedOnly = (answer: Answer): boolean => answer.refusal?.where.startsWith("workbench/late/") ?? false;

export function refusalCard(answer: Answer, go: Go): Child {
  return (
    answer.refusal &&
    h(
      "div",
      { class: "refusal" },
      h("h3", {}, `Java refuses to start${isCheckedOnly(answer) ? "" : " here"}, and says`),
      h("pre", { class: "verbatim" }, verbatim(answer.refusal.text)),
      answer.refusal.cause && h("p", {}, h("strong", {}, "Cause "), explained(answer.refusal.cause)),
      isCheckedOnly(answer) &&
        h("p", {}, "minispot checks this here. Java finds it in a step that minispot does not have."),
      answer.findings
        ?.filter((finding) => finding.id === "refuses-to-start")
        .slice(0, 5)
        .map((finding) => remedyOf(finding, go)),
    )
  );
}

export function summary(answer: Answer, go: Go): Child {
  const worst = ["error", "warning", "info"].find((level) =>
    answer.findings?.some((finding) => finding.severity === level),
  );
  const refusing = answer.refusal && new StepTree(answer).refusing;
  const tile = (label: string, value: string, flag: string | undefined, kind = ""): Child =>
    button(
      { class: `tile ${kind}`, "data-key": label, title: "Ask why" },
      () => {
        go({ view: "why", flag });
        document.querySelector(flag ? ".chain" : ".findings")?.scrollIntoView({ block: "nearest" });
      },
      h("span", {}, label),
      " ",
      h("strong", {}, value),
    );
  return [
    refusing
      ? h(
          "p",
          { class: "refused" },
          h("strong", {}, `JDK ${answer.jdk} refuses to start: `),
          h("code", { class: "verbatim" }, verbatim(answer.refusal?.text)),
          " ",
          button(
            { class: "link", "data-key": "refusal" },
            () => {
              go({ view: "boot", step: refusing.id, reason: undefined });
            },
            `See it at ${refusing.row.name}`,
          ),
        )
      : h(
          "div",
          { class: "tiles" },
          headlines.map(([label, name]) =>
            tile(label, answer.subjects.find((it) => it.name === name)?.value ?? "-", name),
          ),
          tile(
            "Check",
            answer.findings ? counted(answer.findings.length, "finding") : "checking…",
            undefined,
            answer.findings && (worst ?? (answer.memory?.fits === false ? "" : "clean")),
          ),
        ),
    answer.notes.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        answer.notes.slice(0, 20).map((note) => h("li", {}, explained(note))),
      ),
  ];
}
