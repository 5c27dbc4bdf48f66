// The picture of the process, as far as the boot has come.
import type { Answer, Decision, ProcessPart } from "./answers";
import { type Child, button, h, styled } from "./dom";
import { explained } from "./glossary";
import type { Step, StepTree } from "./step_tree";
import type { Go } from "./view";

export function processPicture(answer: Answer, tree: StepTree, current: Step, go: Go): Child {
  const seen = new Set<string>();
  const soFar = (subject: string | undefined): Decision[] =>
    answer.decisions.filter((it) => it.subject === subject && (it.step ?? -1) <= current.reached);

  const phaseOf = (part: ProcessPart): string =>
    (part.step ?? Infinity) > current.reached ? "later" : part.step === current.ran ? "made new" : "made";
  const hint = (part: ProcessPart): Child =>
    h("span", { class: "unseen" }, phaseOf(part) === "later" ? " (not yet)" : "");

  const fact = (label: string, name: string): Child => {
    const decisions = soFar(name);
    const value = decisions.length > 0 ? answer.subjects.find((it) => it.name === name)?.value : "";
    const phase = !value ? "later" : decisions[0]?.step === current.ran ? "made new" : "made";
    return h("div", { class: `fact ${phase}` }, h("span", {}, label), h("strong", {}, value ? value : "?"));
  };

  const spaces = answer.process.filter((part) => part.kind === "space");
  const largest = Math.max(...spaces.map((part) => part.bytes));
  const space = (part: ProcessPart): Child => {
    const phase = phaseOf(part);
    const plan = soFar(part.flag)
      .filter((it) => it.write)
      .at(-1);
    const isReplanned = phase === "later" && plan !== undefined && plan.step === current.ran;
    const { pieces } = part;
    const bar = h(
      "div",
      { class: "bar" },
      phase !== "later" && pieces.map((piece) => styled(h("i"), "width", `${(100 * piece.bytes) / part.bytes}%`)),
    );
    return h(
      "li",
      { class: `space ${phase} ${isReplanned ? "new" : ""} ${part.flag ?? ""}` },
      h(
        "div",
        { class: "caption" },
        h("span", {}, explained(part.name, seen), hint(part)),
        h("strong", {}, phase !== "later" ? part.text : plan?.write && `${plan.write.to} planned`),
      ),
      styled(bar, "width", `${(100 * part.bytes) / largest}%`),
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
        {
          class: `chip ${part.kind} ${phaseOf(part)}`,
          title: `Made by ${tree.stepOf(part)?.name ?? ""}`,
          "data-key": part.name,
        },
        () => {
          go({ step: tree.stepOf(part)?.id, reason: undefined });
        },
        part.name,
        hint(part),
      ),
    );
  const chips = (kind: string, title: Child): Child => {
    const parts = answer.process.filter((part) => part.kind === kind);
    return parts.length > 0 && [h("h3", {}, title), h("ul", { class: "chips" }, parts.map(chip))];
  };

  return [
    h("h2", {}, "The process so far"),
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
    chips("pages", explained("Polling pages", seen)),
    chips("thread", "minispot's threads"),
    answer.refusal && h("p", { class: "aside" }, "Java refuses to start, so the process gets no further."),
  ];
}
