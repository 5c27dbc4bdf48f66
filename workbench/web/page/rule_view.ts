// What if: a rule of the user's, plotted against the one that the JDK ships.
import type { Answer, Curve, Failure, Plot } from "./answers";
import { type Chart, drawChart, maxCliffs } from "./chart";
import { type Child, button, fill, h } from "./dom";
import { BackgroundEngine } from "./engine";
import { described } from "./form";
import { explained, withOptions } from "./glossary";
import { type State, formOf } from "./link";
import { type Go, type View, inPageWords, project } from "./view";

const firstRule = "# Give the heap more of a large container.\nMaxRAMPercentage = memory >= 2g ? 70 : 40\n";

const language = [
  ["FLAG = VALUE", "sets a flag, unless an option did"],
  ["collector = G1", "chooses the collector"],
  ["let NAME = VALUE", "names a value for the lines below"],
  ["memory, processors, jdk", "what this release sees; any flag can be read too"],
  ["75, 1.5g, true, default", "constants; default leaves the case to the JDK"],
  ["a ? b : c, + - * / < == &&", "as in C"],
  ["min, max, clamp, log2, sqrt", "some of the functions"],
];

export class RuleView implements View {
  readonly element: HTMLElement;
  private readonly engine = new BackgroundEngine();
  private readonly editor = h("textarea", {
    id: "rule",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    "aria-describedby": "mistake",
  });
  private readonly gutter = h("div", { class: "gutter", "aria-hidden": "true" });
  private readonly mistake = h("div", { id: "mistake", class: "alert", role: "alert" });
  private readonly flag = h("input", {
    id: "plotted",
    list: "plottable",
    placeholder: "MaxHeapSize",
    spellcheck: "false",
    autocomplete: "off",
  });
  private readonly flags = h("datalist", { id: "plottable" });
  private readonly axes: [string, HTMLButtonElement][];
  private readonly canvas = h("div", { class: "chart" });
  private readonly slider = h("input", { type: "range", min: 0, "aria-label": "The machine to read the curves at" });
  private readonly readout = h("div", { class: "readout" });
  private readonly cliffs = h("div", { class: "cliffs" });
  private readonly changes = h("div", { class: "chips changes" });
  private readonly note = h("p", { class: "aside" });
  private readonly result = h(
    "div",
    { class: "plot-result" },
    this.canvas,
    this.slider,
    this.readout,
    this.cliffs,
    this.changes,
  );
  private drawn: { plot: Plot; over: string; chart?: Chart } | undefined;
  private question = "";

  constructor(private readonly go: Go) {
    this.editor.addEventListener("input", () => {
      go({ rule: this.editor.value }, "rule");
    });
    this.editor.addEventListener("scroll", () => {
      this.gutter.scrollTop = this.editor.scrollTop;
    });
    this.flag.addEventListener("input", () => {
      go({ plot: this.flag.value }, "plot");
    });
    this.axes = Object.entries({ memory: "memory", cpus: "processors" }).map(([over, label]) => [
      over,
      button(
        {},
        () => {
          go({ over });
        },
        label,
      ),
    ]);
    this.slider.addEventListener("input", () => {
      this.read();
    });
    this.canvas.addEventListener("pointermove", (event) => {
      this.point(event);
    });
    new ResizeObserver(() => {
      requestAnimationFrame(() => {
        this.draw();
      });
    }).observe(this.slider);

    this.element = h(
      "section",
      { class: "rule" },
      h(
        "div",
        { class: "card writing" },
        h("h2", {}, h("label", { for: "rule" }, "Your rule")),
        h(
          "p",
          { class: "aside" },
          explained(
            "Write ergonomics of your own, one line for each flag. They run before the JDK's, and only in this plot.",
          ),
        ),
        h("div", { class: "editor" }, this.gutter, this.editor),
        this.mistake,
        h("h3", {}, "Or start from"),
        h(
          "div",
          { class: "chips" },
          Object.entries(project.rules).map(([name, rule]) =>
            button(
              { class: "small" },
              () => {
                go({ rule });
              },
              name,
            ),
          ),
        ),
        h("h3", {}, "The language"),
        h(
          "dl",
          {},
          language.map(([form, meaning]) => [h("dt", {}, h("code", {}, form)), h("dd", {}, meaning)]),
        ),
      ),
      h(
        "div",
        { class: "card plotting" },
        h(
          "div",
          { class: "plot-controls" },
          h("label", { for: "plotted" }, "Plot"),
          this.flag,
          this.flags,
          h("span", {}, "over"),
          h(
            "div",
            { class: "control", role: "group", "aria-label": "Plot over" },
            this.axes.map(([, element]) => element),
          ),
        ),
        this.result,
        this.note,
      ),
    );
  }

  show(state: State, answer: Answer): void {
    const rule = state.get("rule") ?? firstRule;
    const over = state.get("over") ?? "memory";
    if (this.editor.value !== rule) this.editor.value = rule;
    const plotted = state.get("plot") ?? "MaxHeapSize";
    if (this.flag.value !== plotted) this.flag.value = plotted;
    for (const [name, element] of this.axes) element.setAttribute("aria-pressed", String(name === over));
    fill(
      this.flags,
      answer.subjects.map((subject) => subject.meaning && h("option", { value: subject.name })),
    );
    this.note.textContent =
      `Both curves are for JDK ${answer.jdk}, with the fields at the top` +
      `${state.get("capture") ? ", which describe the capture" : ""}. No JDK vouches for yours.`;

    const flag = this.flag.value.trim() || "MaxHeapSize";
    const question = { form: described(formOf(state)), rule, flag, over };
    if (JSON.stringify(question) === this.question) return;
    this.question = JSON.stringify(question);
    this.number(0);
    this.result.setAttribute("aria-busy", "true");
    this.engine.ask("plot", question, (reply) => {
      this.receive(reply, over);
    });
  }

  private number(wrongLine: number): void {
    const count = Math.min(this.editor.value.split("\n").length, 2000);
    fill(
      this.gutter,
      Array.from({ length: count }, (_, index) =>
        h("div", { class: index + 1 === wrongLine && "wrong" }, String(index + 1)),
      ),
    );
    this.gutter.scrollTop = this.editor.scrollTop;
  }

  private receive(reply: Plot | Failure, over: string): void {
    const error = "error" in reply ? reply.error : "";
    const [, line, column, text] = /^rule:(\d+):(\d+): (.*)/s.exec(error) ?? [];
    this.number(Number(line));
    this.editor.setAttribute("aria-invalid", String(line !== undefined));
    this.result.setAttribute("aria-busy", "false");
    this.result.classList.toggle("stale", error !== "");
    const start = Math.max(0, Number(column) - 30);
    fill(
      this.mistake,
      error &&
        h(
          "div",
          { class: "problem" },
          line === undefined
            ? withOptions(inPageWords(error))
            : [
                h("strong", {}, `Line ${line}: `),
                withOptions(text ?? ""),
                h(
                  "pre",
                  {},
                  this.editor.value.split("\n")[Number(line) - 1]?.slice(start, start + 80),
                  `\n${"^".padStart(Number(column) - start)}`,
                ),
              ],
        ),
    );
    if ("error" in reply) return;
    const isSameAxis = this.drawn?.over === over;
    this.drawn = { plot: reply, over };
    this.slider.max = String(reply.own.points.length - 1);
    if (!isSameAxis) this.slider.value = String(Math.floor(reply.own.points.length / 2));
    this.draw();
    const changesNothing = reply.changes.length === 0 && !reply.changes_start;
    fill(
      this.changes,
      reply.changes_start && "On some of these machines, your rule changes whether java starts. ",
      reply.changes.length > 0 && "Plot a flag that your rule changes:",
      changesNothing && "Your rule changes no flag on these machines.",
      reply.changes.map((plot) =>
        button(
          { class: "small", "aria-pressed": String(plot === reply.flag), "data-key": plot },
          () => {
            this.go({ plot });
          },
          plot,
        ),
      ),
    );
    const shown = Math.min(reply.shipped.cliffs.length, maxCliffs);
    fill(
      this.cliffs,
      this.cliffList(reply.shipped, "shipped", "Cliffs of the shipped rule", 1),
      !changesNothing && this.cliffList(reply.own, "own", "Cliffs with your rule", 1 + shown),
    );
  }

  private cliffList(curve: Curve, kind: string, title: string, first: number): Child {
    return h(
      "div",
      { class: kind },
      h("h3", {}, explained(title)),
      curve.cliffs.length === 0 && h("p", { class: "aside" }, "None in this range."),
      h(
        "ul",
        {},
        curve.cliffs
          .slice(0, maxCliffs)
          .map((cliff, index) =>
            h(
              "li",
              {},
              h("span", { class: "badge" }, String(first + index)),
              h("span", {}, h("strong", {}, `At ${cliff.at}: `), cliff.change),
            ),
          ),
      ),
      curve.cliffs.length > maxCliffs && h("p", { class: "aside" }, `And ${curve.cliffs.length - maxCliffs} more.`),
    );
  }

  private draw(): void {
    if (!this.drawn || this.canvas.clientWidth === 0) return;
    this.drawn.chart = drawChart(this.drawn.plot, this.drawn.over === "memory", this.canvas.clientWidth);
    fill(this.canvas, this.drawn.chart.element);
    this.read();
  }

  private point(event: PointerEvent): void {
    const chart = this.drawn?.chart;
    if (!this.drawn || !chart) return;
    const x = event.clientX - this.canvas.getBoundingClientRect().left;
    const distances = this.drawn.plot.own.points.map((point) => Math.abs(chart.xOf(point.x) - x));
    this.slider.value = String(distances.indexOf(Math.min(...distances)));
    this.read();
  }

  private read(): void {
    const index = Number(this.slider.value);
    const [shipped, own] = [this.drawn?.plot.shipped.points[index], this.drawn?.plot.own.points[index]];
    if (!shipped || !own) return;
    this.drawn?.chart?.moveCursor(own.x);
    const at = this.drawn?.over === "memory" ? own.at : `${own.at} CPUs`;
    this.slider.setAttribute("aria-valuetext", `At ${at}: shipped ${shipped.value}, yours ${own.value}`);
    fill(
      this.readout,
      h("span", {}, "At ", h("strong", {}, at)),
      h("span", { class: "shipped" }, "Shipped rule ", h("strong", {}, shipped.value)),
      h("span", { class: "own" }, "Your rule ", h("strong", {}, own.value)),
    );
  }
}
