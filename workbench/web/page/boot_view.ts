// The first screen: step through Threads::create_vm as in a debugger.
import type { Answer, Decision } from "./answers";
import { type Child, button, counted, fill, h, styled } from "./dom";
import { explained } from "./glossary";
import type { State } from "./link";
import { processPicture } from "./process_picture";
import { placeOf, placeOfStep, revealMark, sourceListing } from "./source";
import { type Step, StepTree } from "./step_tree";
import { refusalCard, writeOf } from "./summary";
import { type Go, type View, maxRows } from "./view";

interface Move {
  label: string;
  keys: string;
  shortcut: string;
  target(tree: StepTree, from: Step): Step | undefined;
}

const moves: Move[] = [
  { label: "Back", keys: "←", shortcut: "ArrowLeft", target: (tree, from) => tree.neighbour(from, -1) },
  { label: "Step into", keys: "→", shortcut: "ArrowRight", target: (tree, from) => tree.neighbour(from, 1) },
  { label: "Over", keys: "N", shortcut: "n", target: (tree, from) => tree.neighbour(from, 1, from.depth) },
  { label: "Out", keys: "O", shortcut: "o", target: (tree, from) => tree.neighbour(from, 1, from.depth - 1) },
  {
    label: "Restart",
    keys: "R",
    shortcut: "r",
    target: (tree, from) => (from === tree.steps[0] ? undefined : tree.steps[0]),
  },
];

const changedFlags = (steps: Step[]): number =>
  new Set(steps.flatMap((step) => step.decisions.filter((it) => it.write).map((it) => it.subject))).size;

export class BootView implements View {
  readonly element: HTMLElement;
  private readonly buttons: HTMLButtonElement[];
  private readonly progress = h("div", { class: "progress", role: "status" });
  private readonly treeArea = h("ol", { class: "tree", role: "tree", "aria-label": "The steps of the boot" });
  private readonly detail = h("article", { class: "card step" });
  private readonly picture = h("aside", { class: "card process" });
  private now: { tree: StepTree; step: Step } | undefined;

  constructor(private readonly go: Go) {
    this.buttons = moves.map((move) =>
      button(
        { class: move.shortcut === "ArrowRight" && "primary", "aria-keyshortcuts": move.shortcut },
        () => {
          this.make(move);
        },
        move.label,
        h("kbd", { "aria-hidden": "true" }, move.keys),
      ),
    );
    this.element = h(
      "section",
      { class: "boot" },
      h("div", { class: "toolbar", role: "group", "aria-label": "Stepping" }, this.buttons, this.progress),
      h(
        "nav",
        { class: "card steps" },
        this.treeArea,
        h(
          "p",
          { class: "aside key" },
          h("span", { class: "count" }, "n"),
          " changes n flags ",
          h("span", { class: "kernel-dot" }),
          " acts on the kernel",
        ),
      ),
      this.detail,
      this.picture,
    );
    document.addEventListener("keydown", (event) => {
      this.press(event);
    });
  }

  show(state: State, answer: Answer): void {
    const tree = new StepTree(answer);
    const asked = tree.steps[tree.indexOf(state.get("step"))];
    const step = asked ?? tree.refusing ?? tree.steps[0];
    if (!step) return;
    this.now = { tree, step };
    moves.forEach((move, index) =>
      this.buttons[index]?.setAttribute("aria-disabled", String(!move.target(tree, step))),
    );
    const done = step.reached + 1;
    fill(
      this.progress,
      h(
        "span",
        {},
        `Step ${done} of ${answer.steps.length}`,
        answer.refusal && ", until java refuses",
        h("span", { class: "unseen" }, `: ${step.row.name}`),
      ),
      h(
        "div",
        { class: `track ${answer.refusal ? "cut" : ""}` },
        styled(h("i"), "width", `${(100 * done) / answer.steps.length}%`),
      ),
    );
    this.showTree(tree, step);
    const isLost = state.has("step") && !asked;
    this.showDetail(
      answer,
      tree,
      step,
      answer.decisions[Number(state.get("reason"))],
      isLost && h("p", { class: "notice" }, `This boot has no step called “${state.get("step")?.slice(0, 80) ?? ""}”.`),
    );
    fill(this.picture, processPicture(answer, tree, step, this.go));
  }

  private goTo(step: Step | undefined): void {
    if (!step || step === this.now?.step) return;
    this.go({ step: step.id, reason: undefined });
    if (this.detail.getBoundingClientRect().top < 0) this.element.scrollIntoView();
  }

  private make(move: Move): void {
    if (this.now) this.goTo(move.target(this.now.tree, this.now.step));
  }

  private press(event: KeyboardEvent): void {
    const target = event.target as HTMLElement;
    if (
      !this.element.isConnected ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      target.matches("input, textarea")
    )
      return;
    if (event.key.startsWith("Arrow") && target.matches("pre")) return; // There they scroll.
    const move = moves.find((it) => it.shortcut.toLowerCase() === event.key.toLowerCase());
    const rows = [...this.treeArea.querySelectorAll<HTMLElement>("li:not([hidden])")];
    const at = rows.indexOf(target);
    const row =
      at < 0
        ? undefined
        : { ArrowDown: rows[at + 1], ArrowUp: rows[at - 1], Home: rows[0], End: rows.at(-1) }[event.key];
    if (!move && !row) return;
    event.preventDefault();
    if (move) this.make(move);
    row?.click();
  }

  // Only the steps on the way to the present one are open, so the tree stays about as long as create_vm.
  private showTree(tree: StepTree, current: Step): void {
    const path = tree.pathTo(current);
    const hadFocus = this.treeArea.contains(document.activeElement);
    fill(
      this.treeArea,
      tree.steps.map((step) => {
        const inner = tree.within(step);
        const flags = changedFlags(path.includes(step) ? [step] : inner);
        const phase = step.ran === undefined ? "skipped" : step.ran <= current.reached ? "done" : "ahead";
        const row = h(
          "li",
          {
            role: "treeitem",
            class: `${phase} ${inner.some((it) => it.refuses) ? "refuses" : ""}`,
            "data-key": step.id,
            "aria-level": step.depth + 1,
            "aria-selected": String(step === current),
            tabindex: step === current ? 0 : -1,
            "aria-expanded": inner.length > 1 && String(path.includes(step)),
            hidden: !tree
              .pathTo(step)
              .slice(0, -1)
              .every((above) => path.includes(above)),
          },
          h("span", { class: "name" }, step.row.name),
          flags > 0 && h("span", { class: "count", title: `${counted(flags, "flag")} changed` }, String(flags)),
          (path.includes(step) ? [step] : inner).some(actsOnKernel) &&
            h("span", { class: "kernel-dot", title: "Acts on the kernel" }),
        );
        row.addEventListener("click", () => {
          this.goTo(step);
        });
        return styled(row, "--depth", String(step.depth));
      }),
    );
    if (hadFocus) this.treeArea.querySelector<HTMLElement>("[aria-selected=true]")?.focus({ preventScroll: true });
  }

  private showDetail(answer: Answer, tree: StepTree, step: Step, asked: Decision | undefined, notice: Child): void {
    const { row } = step;
    const seen = new Set<string>();
    const writes = step.decisions.filter((it) => it.write);
    const chosen = asked && step.decisions.includes(asked) ? asked : (writes[0] ?? step.decisions.at(-1));
    const place = chosen ? placeOf(chosen.where) : placeOfStep(row.name, row.file);
    const listing = sourceListing(place);
    const above = tree.pathTo(step).slice(0, -1);

    fill(
      this.detail,
      notice,
      step === tree.steps[0] && !answer.refusal && this.welcome(answer, seen),
      above.length > 0 &&
        h(
          "p",
          { class: "crumbs" },
          above.map((outer) => [
            button(
              { class: "link" },
              () => {
                this.goTo(outer);
              },
              outer.row.name,
            ),
            " › ",
          ]),
        ),
      h("h2", {}, h("code", {}, row.name)),
      h("p", { class: "purpose" }, explained(row.purpose, seen)),
      step.ran === undefined &&
        h(
          "p",
          { class: "notice" },
          tree.refusing && step.reached >= tree.refusing.reached
            ? "The boot never gets here, because java refuses to start."
            : "With these settings, this step does not run.",
        ),
      step.refuses && refusalCard(answer, this.go),
      row.asks &&
        step.ran !== undefined &&
        h(
          "div",
          { class: "kernel" },
          h("h3", {}, explained("It would ask the kernel for", seen)),
          h("p", {}, explained(`${withValues(row.asks, answer)}.`, seen)),
          h("p", { class: "aside" }, "Nothing was asked: here the step is only worked out."),
        ),
      step.reads.length > 0 && [
        h("h3", {}, "It read"),
        h(
          "ul",
          { class: "reads" },
          step.reads.map((text) => h("li", {}, text)),
        ),
      ],
      step.decisions.length > 0 && [
        h("h3", {}, "It decided", step.decisions.length > 1 && h("span", {}, "choose a row to see its line")),
        h(
          "ol",
          { class: "decisions" },
          step.decisions
            .slice(-maxRows)
            .map((it) => this.decisionRow(it, answer.decisions.indexOf(it), it === chosen, step)),
        ),
      ],
      listing && [
        h(
          "h3",
          {},
          "minispot's source",
          h(
            "span",
            {},
            `${place.file}:${place.line}`,
            chosen ? ", where it decides" : "",
          ),
        ),
        listing,
      ],
      h(
        "div",
        { class: "hotspot" },
        h("h3", {}, explained("In HotSpot", seen)),
        h(
          "p",
          {},
          explained(row.leaves_out ?? "", seen),
          " ",
          row.openjdk
            ? h(
                "a",
                { href: row.openjdk, target: "_blank", rel: "noreferrer" },
                `${row.openjdk.split("/").at(-1) ?? ""} in OpenJDK ↗`,
              )
            : "",
        ),
      ),
      step.ran === answer.steps.length - 1 &&
        !answer.refusal &&
        h(
          "p",
          { class: "welcome" },
          "That was the last step: the VM is up, and java would now run the program. ",
          button(
            { class: "link" },
            () => {
              this.go({ view: "why" });
            },
            "Ask why a flag has its value",
          ),
          ".",
        ),
    );
    if (listing) revealMark(listing);
    const list = this.detail.querySelector<HTMLElement>(".decisions");
    const picked = list?.querySelector<HTMLElement>(".chosen");
    if (list && picked) list.scrollTop = picked.offsetTop + picked.offsetHeight - list.clientHeight;
  }

  private welcome(answer: Answer, seen: Set<string>): Child {
    return h(
      "p",
      { class: "welcome" },
      explained(
        `Before a JVM runs a program, it has to decide what it will be. Here that takes ${answer.steps.length} steps. `,
        seen,
      ),
      h("strong", {}, "Press “Step into”"),
      " to follow them, and change the fields above to see another boot. A dotted word explains itself.",
    );
  }

  private decisionRow(decision: Decision, index: number, isChosen: boolean, step: Step): Child {
    return h(
      "li",
      { class: isChosen && "chosen" },
      button(
        { class: "pick", "aria-pressed": String(isChosen), "data-key": `reason ${index}` },
        () => {
          this.go({ step: step.id, reason: String(index) });
        },
        h("span", { class: "what" }, h("code", {}, decision.subject), writeOf(decision)),
        h("span", { class: "reason" }, decision.reason),
      ),
      decision.subject !== "ignored" &&
        button(
          { class: "link", "aria-label": `Why ${decision.subject}?` },
          () => {
            this.go({ view: "why", flag: decision.subject });
          },
          "why?",
        ),
    );
  }
}

/** "to reserve MaxHeapSize" becomes "to reserve MaxHeapSize (1 GiB)". */
function withValues(text: string, answer: Answer): string {
  return text.replace(/\b[A-Z]\w+/g, (word) => {
    const flag = answer.refusal ? undefined : answer.subjects.find((subject) => subject.name === word);
    return flag ? `${word} (${flag.value})` : word;
  });
}

function actsOnKernel(step: Step): boolean {
  return step.row.asks !== undefined && !step.row.asks.startsWith("nothing");
}
