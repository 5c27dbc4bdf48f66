// The first screen: step through Threads::create_vm as in a debugger.
import type { Answer } from "./answers";
import { breakable, button, counted, fill, h, revealIn, styled } from "./dom";
import type { State } from "./link";
import { processPicture } from "./process_picture";
import { StepCard } from "./step_card";
import { type Step, StepTree } from "./step_tree";
import type { Go, View } from "./view";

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
  private readonly card: StepCard;
  private readonly picture = h("aside", { class: "card process", "aria-label": "The process so far" });
  /** The toolbar, the step and the picture, which together fit the window. */
  private readonly stage: HTMLElement;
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
    this.card = new StepCard(go);
    const panes = h("div", { class: "panes" }, this.card.element, this.picture);
    this.stage = h(
      "div",
      { class: "stage" },
      h("div", { class: "toolbar", role: "group", "aria-label": "Stepping" }, this.buttons, this.progress),
      panes,
    );
    // While the stage is partly out of view, the toolbar floats over it, and could hide what the keyboard reached.
    // Firefox also leaves that cut off if a part of it shows.
    panes.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
      target.scrollIntoView({ block: "nearest" });
      this.reveal();
    });
    this.element = h(
      "section",
      { class: "boot" },
      this.stage,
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
    fill(this.picture, processPicture(answer, tree, step, this.go));
    for (const part of this.picture.querySelectorAll(".new")) revealIn(this.picture, part);
    const lost = asked ? undefined : state.get("step");
    this.card.show(answer, tree, step, answer.decisions[Number(state.get("reason"))], lost);
  }

  /** Scrolls the page as little as shows all that a step changes. */
  reveal(): void {
    this.stage.scrollIntoView({ block: "nearest" });
  }

  private goTo(step: Step | undefined): void {
    if (step) this.go({ step: step.id, reason: undefined });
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
          h("span", { class: "name" }, step.resumes && h("i", {}, "back in "), breakable(step.name)),
          flags > 0 && h("span", { class: "count", title: `${counted(flags, "flag")} changed` }, String(flags)),
          (path.includes(step) ? [step] : inner).some((it) => it.calls.length > 0) &&
            h("span", { class: "kernel-dot", title: "Acts on the kernel" }),
        );
        row.addEventListener("click", () => {
          this.goTo(step);
        });
        return styled(row, "--depth", String(step.depth));
      }),
    );
    const selected = this.treeArea.querySelector<HTMLElement>("[aria-selected=true]");
    revealIn(this.treeArea, selected);
    if (hadFocus) selected?.focus({ preventScroll: true });
  }
}
