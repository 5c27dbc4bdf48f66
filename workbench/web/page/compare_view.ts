// What if: two releases, machines or sets of options, side by side.
import type { Answer, ComparedRow, Comparison, Difference, Form } from "./answers";
import { type Child, button, counted, fill, h } from "./dom";
import { BackgroundEngine, ask } from "./engine";
import { Field, described, mainNames } from "./form";
import { explained, verbatim, withOptions } from "./glossary";
import { type Change, type State, formNames, formOf, machineNames, otherSide, sameAsFirst } from "./link";
import { type Go, type View, inPageWords } from "./view";

const comparedNames = formNames.filter((name) => !["threads", "classes", "direct", "native"].includes(name));

export class CompareView implements View {
  readonly element: HTMLElement;
  private readonly fields: Field[];
  private readonly result = h("div", { class: "card comparison" });
  private readonly problem = h("div", { class: "alert", role: "alert" });
  private readonly swapButton = button(
    {},
    () => {
      this.swap();
    },
    "Swap",
  );
  private readonly findings = h("ul", { class: "notes", hidden: true });
  private readonly checker = new BackgroundEngine();
  private state: State = new Map();
  /** A's fields, with those that describe its capture if it has one. */
  private first: Form["fields"] = {};

  constructor(private readonly go: Go) {
    // The side that is shown at first is not in the link, so the first edit must put it there. A field that is
    // set back to A's value follows A again.
    const edit: Go = (change, typing) => {
      const own = Object.entries(change).map(([key, value]): [string, string | undefined] => [
        key,
        value === this.first[key.slice(otherSide.length)] ? undefined : value,
      ]);
      go({ ...sameAsFirst, ...this.secondSide(), ...Object.fromEntries(own) }, typing);
    };
    this.fields = comparedNames.map((name) => new Field(name, otherSide + name, edit));
    const elements = (isMain: boolean): Child =>
      this.fields.filter((it) => mainNames.includes(it.name) === isMain).map((it) => it.element);
    this.element = h(
      "section",
      { class: "compare" },
      h(
        "div",
        { class: "card other" },
        h("h2", {}, h("span", { class: "side b" }, "B"), "What if it were this instead?"),
        h(
          "p",
          { class: "aside" },
          "A is what you set at the top. B follows A, but for the fields that you change here.",
        ),
        h(
          "div",
          { class: "fields" },
          elements(true),
          h(
            "div",
            { class: "actions" },
            this.swapButton,
            button(
              {},
              () => {
                this.reset();
              },
              "Same as A",
            ),
          ),
        ),
        h(
          "details",
          {},
          h("summary", {}, "More of B's machine"),
          h("div", { class: "more" }, h("fieldset", {}, elements(false))),
        ),
        this.problem,
      ),
      this.result,
    );
  }

  show(state: State, answer: Answer): void {
    this.state = state;
    const form = formOf(state);
    const first = (this.first = described(form).fields);
    const own = this.secondSide();
    const fields = Object.fromEntries(formNames.map((name) => [name, own[otherSide + name] ?? first[name] ?? ""]));
    const differing = comparedNames.filter((name) => first[name] !== fields[name]);
    // A capture is a set of files, so a change to its machine is made to a description of it.
    const leavesCapture = Boolean(state.get("capture")) && differing.some((name) => machineNames.includes(name));
    const other = { fields, capture: leavesCapture ? {} : form.capture };
    const reply = ask("comparison", { form, other });
    this.swapButton.disabled = leavesCapture;
    for (const field of this.fields) {
      field.show(other.fields[field.name] ?? "", "error" in reply ? reply.error : "");
      field.element.classList.toggle("differs", differing.includes(field.name));
    }
    const title = (fields: Record<string, string>): string =>
      differing
        .map(
          (name) =>
            `${name === "jdk" ? "JDK" : `${name}:`} ${fields[name] === "" ? (name === "jdk" ? answer.jdk : "none") : (fields[name]?.slice(0, 60) ?? "")}`,
        )
        .join(", ");
    fill(this.problem, "error" in reply && h("p", { class: "problem" }, "B: ", withOptions(inPageWords(reply.error))));
    this.result.inert = "error" in reply;
    if ("error" in reply) return;
    this.check(other);
    fill(
      this.result,
      h("h2", {}, verdict(reply, differing.length === 0)),
      leavesCapture &&
        h(
          "p",
          { class: "notice" },
          "B is the capture's host and limits, with your changes, in a plain container. How the capture's cgroups are nested and mounted is not carried over.",
        ),
      remarks(reply),
      this.findings,
      this.table(reply, [title(first), title(fields)]),
    );
  }

  // A's findings are behind the Check tile. B's come from the background, since they can be slow.
  private check(form: Form): void {
    this.findings.hidden = true;
    this.checker.ask("findings", { form }, (reply) => {
      const serious =
        "error" in reply ? [] : reply.filter((it) => it.severity !== "info" && it.id !== "refuses-to-start");
      this.findings.hidden = serious.length === 0;
      fill(
        this.findings,
        serious
          .slice(0, 20)
          .map((it) => h("li", {}, letter(1), h("strong", {}, `${it.severity}: `), explained(it.cause))),
      );
    });
  }

  // Until B is given, it is a release far from A's, so that there is something to see.
  private secondSide(): Record<string, string> {
    const given = [...this.state].filter(([name]) => name.startsWith(otherSide));
    return Object.fromEntries(
      given.length > 0 || this.state.has("b")
        ? given
        : [[`${otherSide}jdk`, this.state.get("jdk")?.startsWith("8") ? "25" : "8"]],
    );
  }

  private swap(): void {
    const change: Change = { ...sameAsFirst };
    for (const [name, value] of Object.entries(this.secondSide())) {
      change[name] = this.state.get(name.slice(otherSide.length)) ?? "";
      change[name.slice(otherSide.length)] = value;
    }
    this.go(change);
  }

  private reset(): void {
    this.go({
      ...Object.fromEntries(formNames.map((name) => [otherSide + name, undefined])),
      ...sameAsFirst,
    });
  }

  private table({ headlines, rows, sides: starts }: Comparison, titles: string[]): Child {
    const row = ({ name, sides }: ComparedRow): Child => {
      const isSame = sides[0]?.value === sides[1]?.value && !rows.some((it) => it.name === name);
      return h(
        "tr",
        { class: isSame && "same" },
        h(
          "th",
          { scope: "row" },
          button(
            { class: "link" },
            () => {
              this.go({ view: "why", flag: name });
            },
            h("code", {}, name),
          ),
        ),
        sides.map(({ value, reason }, side) =>
          h(
            "td",
            {},
            value === "-"
              ? h("span", { class: "missing" }, starts[side]?.refusal !== undefined ? "-" : "no such flag")
              : h("strong", {}, value),
            !isSame && h("small", {}, reason),
          ),
        ),
      );
    };
    const group = (title: Child, members: ComparedRow[]): Child =>
      h("tbody", {}, h("tr", { class: "group" }, h("th", { colspan: 3, scope: "rowgroup" }, title)), members.map(row));

    // The differences of one cause stand together. The largest such group comes first.
    const byCause = new Map<string, Difference[]>();
    for (const it of rows) {
      const key = JSON.stringify([it.factors, it.causes]);
      byCause.set(key, [...(byCause.get(key) ?? []), it]);
    }
    const weight = (members: ComparedRow[]): number =>
      members.filter((it) => it.sides.every((side) => side.value !== "-")).length;
    return h(
      "table",
      {},
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          h("th", { scope: "col" }, "Flag or fact"),
          titles.map((title, side) => h("th", { scope: "col" }, letter(side), title)),
        ),
      ),
      group(
        h("strong", {}, "At a glance"),
        headlines.map((it) => ({ ...it, sides: it.sides.map((side) => ({ ...side, reason: "" })) })),
      ),
      [...byCause.values()].sort((a, b) => weight(b) - weight(a)).map((members) => group(causeOf(members[0]), members)),
    );
  }
}

function letter(side: number): Child {
  return h("span", { class: `side ${side === 0 ? "a" : "b"}` }, side === 0 ? "A" : "B");
}

function causeOf(row: Difference | undefined): Child {
  const factors = (row?.factors ?? []).map((factor) => `the ${factor}`);
  const named = factors.length > 0 ? new Intl.ListFormat("en-GB").format(factors) : "several changes together";
  return [h("strong", {}, `Because of ${named}. `), explained(row?.causes.join(" ") ?? "")];
}

// "No difference" is said only of two sides that are the same, since minispot models only a part of java.
function verdict({ rows, sides: [a, b] }: Comparison, isSame: boolean): string {
  if (a?.refusal !== undefined && b?.refusal !== undefined)
    return a.refusal === b.refusal
      ? "Neither starts, and both say the same"
      : "Neither starts, and they say different things";
  if (a?.refusal !== undefined || b?.refusal !== undefined)
    return `Only ${a?.refusal === undefined ? "A" : "B"} starts`;
  if (rows.length > 0) return counted(rows.length, "difference");
  return isSame ? "No difference: B is the same as A" : "The values that minispot models are the same";
}

// A's own notes stand at the top of the page.
function remarks({ sides, unseen }: Comparison): Child {
  const ofB = (sides[1]?.notes ?? []).filter((note) => !sides[0]?.notes.includes(note)).slice(0, 20);
  return [
    sides.map(
      ({ refusal, cause }, side) =>
        refusal !== undefined &&
        h(
          "p",
          { class: "refused" },
          letter(side),
          h("strong", {}, "refuses to start: "),
          h("code", { class: "verbatim" }, verbatim(refusal)),
          " ",
          explained(cause ?? ""),
        ),
    ),
    unseen.length + ofB.length > 0 &&
      h(
        "ul",
        { class: "notes" },
        unseen.map((note) => h("li", {}, explained(note))),
        ofB.map((note) => h("li", {}, letter(1), explained(note))),
      ),
  ];
}
