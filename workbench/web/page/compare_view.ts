// What if: two releases, machines or sets of options, side by side.
import type { Answer, ComparedRow, Comparison } from "./answers";
import { type Child, button, counted, fill, h } from "./dom";
import { ask } from "./engine";
import { Field, mainNames } from "./form";
import { explained } from "./glossary";
import { type Change, type State, formNames, formOf, otherSide } from "./link";
import { type Go, type View, inPageWords } from "./view";

const comparedNames = formNames.filter((name) => !["threads", "classes", "direct", "native"].includes(name));

export class CompareView implements View {
  readonly element: HTMLElement;
  private readonly fields: Field[];
  private readonly result = h("div", { class: "card comparison" });
  private state: State = new Map();

  constructor(private readonly go: Go) {
    // The side that is shown at first is not in the link, so the first edit must put it there.
    const edit: Go = (change, typing) => {
      go({ ...this.secondSide(), ...change }, typing);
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
            button(
              {},
              () => {
                this.swap();
              },
              "Swap",
            ),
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
      ),
      this.result,
    );
  }

  show(state: State, answer: Answer): void {
    this.state = state;
    const whole = new Map([...state, ...Object.entries(this.secondSide())]);
    const [form, other] = [formOf(whole), formOf(whole, otherSide)];
    const reply = ask("comparison", { form, other });
    const differing = comparedNames.filter((name) => form.fields[name] !== other.fields[name]);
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
    fill(
      this.result,
      "error" in reply
        ? h("p", { class: "problem", role: "alert" }, `B: ${inPageWords(reply.error)}`)
        : this.table(reply, [title(form.fields), title(other.fields)]),
    );
  }

  // Until B is given, it is a release far from A's, so that there is something to see.
  private secondSide(): Record<string, string> {
    const given = [...this.state].filter(([name]) => name.startsWith(otherSide));
    return Object.fromEntries(
      given.length > 0 ? given : [[`${otherSide}jdk`, this.state.get("jdk")?.startsWith("8") ? "25" : "8"]],
    );
  }

  private swap(): void {
    const change: Change = {};
    for (const [name, value] of Object.entries(this.secondSide())) {
      change[name] = this.state.get(name.slice(otherSide.length)) ?? "";
      change[name.slice(otherSide.length)] = value;
    }
    this.go(change);
  }

  private reset(): void {
    this.go({
      ...Object.fromEntries(formNames.map((name) => [otherSide + name, undefined])),
      [`${otherSide}jdk`]: this.state.get("jdk") ?? "",
    });
  }

  private table({ headlines, rows, refusals }: Comparison, titles: string[]): Child {
    const letter = (side: number): Child =>
      h("span", { class: `side ${side === 0 ? "a" : "b"}` }, side === 0 ? "A" : "B");
    const row = ({ name, sides }: ComparedRow): Child => {
      const isSame = !rows.some((it) => it.name === name);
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
              ? h("span", { class: "missing" }, refusals[side] ? "-" : "no such flag")
              : h("strong", {}, value),
            !isSame && h("small", {}, reason),
          ),
        ),
      );
    };
    const group = (title: Child, members: ComparedRow[]): Child =>
      h("tbody", {}, h("tr", { class: "group" }, h("th", { colspan: 3, scope: "rowgroup" }, title)), members.map(row));

    // What one change between releases brings about stands together. The largest such group comes first.
    const byCause = new Map<string, ComparedRow[]>();
    for (const it of rows) byCause.set(it.causes.join(" "), [...(byCause.get(it.causes.join(" ")) ?? []), it]);
    const weight = (members: ComparedRow[]): number =>
      members.filter((it) => it.sides.every((side) => side.value !== "-")).length;
    return [
      h("h2", {}, rows.length === 0 ? "No difference" : counted(rows.length, "difference")),
      refusals.map(
        (text, side) =>
          text &&
          h("p", { class: "refused" }, letter(side), h("strong", {}, "refuses to start: "), h("code", {}, text)),
      ),
      h(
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
        !refusals.some(Boolean) &&
          [...byCause]
            .sort(([, a], [, b]) => weight(b) - weight(a))
            .map(([cause, members]) =>
              group(
                cause
                  ? [h("strong", {}, "The releases differ. "), explained(cause)]
                  : h("strong", {}, "The machine or the options differ."),
                members,
              ),
            ),
      ),
    ];
  }
}
