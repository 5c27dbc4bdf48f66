// Ask why: any flag's chain of reasons, the findings, and the memory against the limit.
import type { Answer, Decision, Finding, MemoryEstimate, Subject } from "./answers";
import { type Child, breakable, button, counted, fill, h, styled } from "./dom";
import { explained, withOptions } from "./glossary";
import type { State } from "./link";
import { StepTree } from "./step_tree";
import { remedyOf, writeOf } from "./summary";
import { type Go, type View, maxRows } from "./view";

export class WhyView implements View {
  readonly element: HTMLElement;
  private readonly search = h("input", {
    type: "search",
    placeholder: "Find a flag",
    "aria-label": "Find a flag",
    spellcheck: "false",
  });
  private readonly list = h("ul", { class: "flag-list" });
  private readonly listNote = h("p", { class: "aside", role: "status" });
  private readonly chain = h("article", { class: "card chain" });
  private readonly findings = h("section", { class: "card findings" });
  private readonly memory = h("section", { class: "card estimate" });
  private answer: Answer | undefined;

  constructor(private readonly go: Go) {
    this.search.addEventListener("input", () => {
      this.showList();
    });
    this.search.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.list.querySelector("button")?.click();
    });
    // The list is one stop for the Tab key, and the arrows move within it.
    this.list.addEventListener("keydown", (event) => {
      const item = (event.target as HTMLElement).parentElement;
      const next = { ArrowDown: item?.nextElementSibling, ArrowUp: item?.previousElementSibling }[event.key];
      if (!next) return;
      event.preventDefault();
      next.querySelector("button")?.focus();
    });
    this.element = h(
      "section",
      { class: "why" },
      h("nav", { class: "card flags" }, h("h2", {}, explained("Flags")), this.search, this.listNote, this.list),
      this.chain,
      h("div", { class: "verdicts" }, this.findings, this.memory),
    );
  }

  show(_state: State, answer: Answer): void {
    this.answer = answer;
    this.showList();
    const tree = new StepTree(answer);
    const seen = new Set<string>();
    const asked = answer.chain.at(-1);
    fill(
      this.chain,
      answer.refusal &&
        h(
          "p",
          { class: "notice" },
          "Java refuses to start, so each flag is only as far as the boot took it.",
          !asked && " Choose one to see its reasons.",
        ),
      answer.no_chain && h("p", { class: "notice" }, withOptions(answer.no_chain)),
      asked && [
        h("h2", {}, "Why ", h("code", {}, asked.name), asked.value && ` is ${asked.value}`),
        asked.meaning && h("p", { class: "purpose" }, explained(asked.meaning, seen)),
        h("p", { class: "aside" }, "The reasons stand in the order of the boot. Each leads to the step that gave it."),
        h(
          "ol",
          { class: "links" },
          answer.chain.map((subject) => this.link(subject, answer, tree, seen)),
        ),
      ],
    );
    const findings = answer.findings ?? [];
    fill(
      this.findings,
      h("h2", {}, "Findings"),
      !answer.findings && h("p", { class: "aside" }, "Checking…"),
      answer.findings?.length === 0 &&
        (answer.memory?.fits === false
          ? h(
              "p",
              { class: "verdict tight" },
              "No option is at fault, but the limit is too low for a program of the size below.",
            )
          : h("p", { class: "verdict fits" }, "Nothing in these settings looks harmful.")),
      findings.slice(0, 50).map((finding) => this.finding(finding)),
      findings.length > 50 && h("p", { class: "aside" }, `And ${findings.length - 50} more.`),
    );
    this.memory.hidden = !answer.memory;
    fill(this.memory, answer.memory && memoryChart(answer.memory));
  }

  private showList(): void {
    const { answer } = this;
    if (!answer) return;
    const wanted = this.search.value
      .trim()
      .toLowerCase()
      .replace(/^-xx:[+-]?|=.*/g, "");
    const decided = new Set(answer.decisions.map((decision) => decision.subject));
    const rank = (subject: Subject): number =>
      subject.name.toLowerCase() === wanted ? 0 : /^[a-z]/.test(subject.name) ? 1 : decided.has(subject.name) ? 2 : 3;
    const shown = answer.subjects
      .filter((it) => it.name.toLowerCase().includes(wanted))
      .sort((a, b) => rank(a) - rank(b));
    const asked = answer.chain.at(-1)?.name;
    const stop = shown.find((it) => it.name === asked) ?? shown[0];
    this.listNote.textContent = wanted
      ? `${counted(shown.length, "flag")} found.`
      : "Those that this boot decided come first.";
    const scrolled = this.list.scrollTop;
    fill(
      this.list,
      shown.map((subject) =>
        h(
          "li",
          {},
          button(
            {
              class: !decided.has(subject.name) && "untouched",
              "aria-current": String(subject.name === asked),
              "data-key": subject.name,
              tabindex: subject === stop ? 0 : -1,
            },
            () => {
              this.go({ flag: subject.name });
              this.chain.querySelector("h2")?.scrollIntoView({ block: "nearest" });
            },
            h("code", {}, subject.name),
            h("span", {}, subject.value),
          ),
        ),
      ),
    );
    this.list.scrollTop = scrolled;
  }

  private link(subject: Subject, answer: Answer, tree: StepTree, seen: Set<string>): Child {
    const reason = (decision: Decision, index: number): Child => {
      const step = tree.stepOf(decision);
      return (
        decision.subject === subject.name &&
        h(
          "li",
          {},
          decision.write && h("div", { class: "what" }, writeOf(decision)),
          explained(decision.reason, seen),
          " ",
          step &&
            button(
              { class: "link to-step" },
              () => {
                this.go({ view: "boot", step: step.id, reason: String(index) });
              },
              breakable(`${step.name}\u00a0›`),
            ),
        )
      );
    };
    return h(
      "li",
      {},
      h(
        "h3",
        {},
        h("code", {}, subject.name),
        subject.value && h("strong", {}, subject.value),
        subject.exact &&
          subject.exact !== subject.value &&
          subject.value !== "no limit" &&
          h("span", {}, subject.exact),
        subject.origin && h("span", { class: "tag" }, subject.origin),
      ),
      h(
        "ul",
        {},
        subject.unset ? h("li", {}, subject.unset) : answer.decisions.map(reason).filter(Boolean).slice(-maxRows),
      ),
    );
  }

  private finding(finding: Finding): Child {
    return h(
      "article",
      { class: `finding ${finding.severity}` },
      h("h3", {}, h("span", { class: "tag" }, finding.severity), h("code", {}, finding.id)),
      h("p", {}, explained(finding.cause)),
      remedyOf(finding, this.go),
    );
  }
}

function memoryChart(memory: MemoryEstimate): Child {
  const seen = new Set<string>();
  const share = (bytes: number): string => `${(100 * bytes) / Math.max(memory.total.bytes, memory.limit.bytes)}%`;
  const swatch = (index: number): HTMLElement => h("i", { class: `part part-${index % 8}` });
  const row = (label: Child, value: string, kind = ""): Child =>
    h("tr", { class: kind }, h("th", { scope: "row" }, label), h("td", {}, value));
  return [
    h("h2", {}, "Will it fit?"),
    h(
      "p",
      { class: `verdict ${memory.fits ? "fits" : "over"}` },
      memory.fits
        ? `With a full heap it fits, with ${memory.margin.text} to spare.`
        : `With a full heap, a program of ${memory.threads} threads and ${memory.classes} classes is ${memory.margin.text} over.`,
    ),
    h(
      "div",
      { class: "gauge", role: "img", "aria-label": `${memory.total.text} against a limit of ${memory.limit.text}` },
      h(
        "div",
        { class: "stack" },
        memory.parts.map((part, index) => styled(swatch(index), "width", share(part.bytes))),
      ),
      styled(
        h("div", { class: "limit" }, h("span", {}, `limit ${memory.limit.text}`)),
        "width",
        share(memory.limit.bytes),
      ),
    ),
    h(
      "table",
      {},
      memory.parts.map((part, index) => row([swatch(index), explained(part.label, seen)], part.text)),
      row("The whole process", memory.total.text, "total"),
      row("Largest heap for this limit", memory.largest_heap ?? "none fits"),
      row("Smallest limit for this heap", memory.smallest_container?.text ?? "none"),
    ),
    h(
      "p",
      { class: "aside" },
      `This is an estimate, for a program with ${memory.threads} threads and ${memory.classes} classes. Give your own under “More”.`,
    ),
  ];
}
