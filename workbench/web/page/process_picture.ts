// The picture of the process, as far as the boot has come.
import type { Answer, Decision, ProcessPart } from "./answers";
import { type Child, button, h, styled } from "./dom";
import { explained } from "./glossary";
import type { Step, StepTree } from "./step_tree";
import type { Go } from "./view";

export function processPicture(answer: Answer, tree: StepTree, current: Step, go: Go): Child {
  const seen = new Set<string>();
  const soFar = (subject: string | undefined): Decision[] =>
    answer.decisions.filter((it) => it.subject === subject && (it.during ?? -1) <= current.reached);

  const phaseOf = (part: ProcessPart): string => {
    const maker = tree.steps[tree.indexOf(part.step)];
    if (maker?.ran === undefined || maker.ran > current.reached || maker.refuses) return "later";
    return maker === current ? "made new" : "made";
  };
  const hint = (part: ProcessPart): Child =>
    h("span", { class: "unseen" }, phaseOf(part) === "later" ? " (not yet)" : "");

  const fact = (label: string, name: string): Child => {
    const decisions = soFar(name);
    const value = decisions.length > 0 ? answer.subjects.find((it) => it.name === name)?.value : "";
    const phase = !value ? "later" : decisions[0]?.during === current.ran ? "made new" : "made";
    return h("div", { class: `fact ${phase}` }, h("span", {}, label), h("strong", {}, value ? value : "?"));
  };

  const spaces = answer.process.filter((part) => part.kind === "space");
  const largest = Math.max(...spaces.map((part) => part.bytes ?? 0));
  const space = (part: ProcessPart): Child => {
    const phase = phaseOf(part);
    const planned = soFar(part.flag)
      .filter((it) => it.write)
      .at(-1)?.write?.to;
    const pieces = (part.pieces ?? []).filter((piece) => piece.bytes > 0);
    const bar = h(
      "div",
      { class: "bar" },
      phase !== "later" &&
        pieces.map((piece) => styled(h("i"), "width", `${(100 * piece.bytes) / (part.bytes ?? 1)}%`)),
    );
    return h(
      "li",
      { class: `space ${phase} ${part.flag ?? ""}` },
      h(
        "div",
        { class: "caption" },
        h("span", {}, explained(part.name, seen), hint(part)),
        h("strong", {}, phase !== "later" ? part.text : planned && `${planned} planned`),
      ),
      styled(bar, "width", `${(100 * (part.bytes ?? 0)) / largest}%`),
      phase !== "later" &&
        pieces.length > 0 &&
        h("small", {}, pieces.map((piece) => `${piece.text.replace(" ", "\u00a0")} ${piece.name}`).join(", ")),
    );
  };

  const chip = (part: ProcessPart): Child =>
    h(
      "li",
      {},
      button(
        { class: `chip ${part.kind} ${phaseOf(part)}`, title: `Made by ${part.step}`, "data-key": part.name },
        () => {
          go({ step: part.step, reason: undefined });
        },
        part.name,
        hint(part),
      ),
    );
  const chips = (kind: string): Child =>
    h("ul", { class: "chips" }, answer.process.filter((part) => part.kind === kind).map(chip));

  return [
    h("h2", {}, "The process so far"),
    h("p", { class: "aside" }, "What a boot would have by this step. This page only works it out."),
    h("h3", {}, "What it knows"),
    h(
      "div",
      { class: "facts" },
      fact("Memory", "memory"),
      fact("Processors", "processors"),
      fact("Collector", "collector"),
    ),
    h("h3", {}, explained("Addresses that it reserves", seen)),
    h("ul", { class: "spaces" }, spaces.map(space)),
    h("h3", {}, explained("Polling pages", seen)),
    chips("pages"),
    h("h3", {}, "Threads"),
    chips("thread"),
    h(
      "p",
      { class: "aside" },
      explained("These are minispot's. HotSpot also starts threads for its JIT compilers and other services.", seen),
    ),
  ];
}
