// One step of a boot: what it is for, what it did in this boot, and the line of minispot that did it.
import type { Answer, Decision } from "./answers";
import { type Child, breakable, button, fill, h, revealIn } from "./dom";
import { explained } from "./glossary";
import { placeOf, placeOfStep, revealMark, sourceListing } from "./source";
import type { Step, StepTree } from "./step_tree";
import { refusalCard, writeOf } from "./summary";
import { type Go, maxRows } from "./view";

export class StepCard {
  private readonly head = h("div", { class: "head" });
  private readonly story = h("div", { class: "story", tabindex: 0, role: "group", "aria-label": "What the step did" });
  private readonly code = h("div", { class: "code" });
  readonly element = h("article", { class: "card step" }, this.head, this.story, this.code);
  private shownId: string | undefined;

  constructor(private readonly go: Go) {}

  /** `asked` is the decision whose line the link asks for, and `lost` a step of the link that this boot lacks. */
  show(answer: Answer, tree: StepTree, step: Step, asked: Decision | undefined, lost: string | undefined): void {
    const picked = asked && step.decisions.includes(asked) ? asked : undefined;
    const usual = step.refuses ? undefined : (step.decisions.find((it) => it.write) ?? step.decisions.at(-1));
    const chosen = picked ?? usual;
    const seen = new Set<string>();
    const scrolled = step.id === this.shownId ? this.story.scrollTop : 0;
    this.shownId = step.id;

    fill(
      this.head,
      this.crumbs(tree, step),
      h("h2", {}, step.resumes && "Back in ", h("code", {}, breakable(step.name))),
    );
    fill(
      this.story,
      lost !== undefined && h("p", { class: "notice" }, `This boot has no step called “${lost.slice(0, 80)}”.`),
      step === tree.steps[0] && !answer.refusal && this.welcome(answer, seen),
      step.refuses && refusalCard(answer, this.go),
      step.refuses && picked && this.link("Show the line that refuses", { step: step.id, reason: undefined }),
      step.ran === undefined &&
        h(
          "p",
          { class: "notice" },
          tree.refusing && step.reached >= tree.refusing.reached
            ? "The boot never gets here, because java refuses to start."
            : "With these settings, this step does not run.",
        ),
      step.outcome && h("p", { class: "outcome" }, h("strong", {}, "In this boot "), explained(step.outcome, seen)),
      h(
        "p",
        { class: "purpose" },
        step.resumes ? "An inner step has returned, and this one goes on." : explained(step.row.purpose, seen),
      ),
      calls(step, seen),
      this.decisions(answer, step, chosen),
      step.reads.length > 0 && [
        h("h3", {}, "It read"),
        h(
          "ul",
          { class: "reads" },
          step.reads.map((text) => h("li", {}, breakable(text))),
        ),
      ],
      !step.resumes && inHotSpot(step, seen),
      step.ran === answer.steps.length - 1 &&
        !answer.refusal &&
        h(
          "p",
          { class: "welcome" },
          "That was the last step: the VM is up, and java would now run the program. ",
          this.link("Ask why a flag has its value", { view: "why" }),
          ".",
        ),
    );
    this.showCode(
      step,
      chosen?.where ?? (step.refuses ? answer.refusal?.where : undefined),
      chosen ? "decides" : "refuses",
    );
    this.story.scrollTop = scrolled;
    if (picked) revealIn(this.story, this.story.querySelector(".chosen"));
  }

  private showCode(step: Step, where: string | undefined, verb: string): void {
    const place = where === undefined ? placeOfStep(step.name, step.row.file) : placeOf(where);
    const listing = sourceListing(place);
    const caption = [breakable(`${place.file}:${place.line}`), where !== undefined && `, where it ${verb}`];
    fill(this.code, listing && [h("h3", {}, "minispot's source", h("span", {}, caption)), listing]);
    if (listing) revealMark(listing);
  }

  private link(label: Child, change: Parameters<Go>[0]): Child {
    return button(
      { class: "link" },
      () => {
        this.go(change);
      },
      label,
    );
  }

  private crumbs(tree: StepTree, step: Step): Child {
    const above = tree.pathTo(step).slice(0, step.resumes ? -2 : -1);
    return h(
      "p",
      { class: "crumbs" },
      above.map((outer) => [this.link(outer.name, { step: outer.id, reason: undefined }), " › "]),
    );
  }

  private decisions(answer: Answer, step: Step, chosen: Decision | undefined): Child {
    return (
      step.decisions.length > 0 && [
        h("h3", {}, "It decided", step.decisions.length > 1 && h("span", {}, "choose a row to see its line")),
        h(
          "ol",
          { class: "decisions" },
          step.decisions
            .slice(-maxRows)
            .map((it) => this.decisionRow(it, answer.decisions.indexOf(it), it === chosen, step)),
        ),
      ]
    );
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

function calls(step: Step, seen: Set<string>): Child {
  return (
    step.calls.length > 0 &&
    h(
      "div",
      { class: "kernel" },
      h("h3", {}, explained("It would ask the kernel for", seen)),
      h(
        "ul",
        {},
        step.calls.map((call) => h("li", {}, explained(call, seen))),
      ),
    )
  );
}

function inHotSpot({ row }: Step, seen: Set<string>): Child {
  const file = row.openjdk?.split("/").at(-1) ?? "";
  return h(
    "div",
    { class: "hotspot" },
    h("h3", {}, explained("In HotSpot", seen)),
    h(
      "p",
      {},
      explained(row.leaves_out ?? "", seen),
      " ",
      row.openjdk && h("a", { href: row.openjdk, target: "_blank", rel: "noreferrer" }, `${file} in JDK 25 ↗`),
    ),
  );
}
