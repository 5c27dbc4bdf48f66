// The fields that describe a release, a machine and a command line.
import type { Form } from "./answers";
import { type Listing, captureText, listDropped } from "./capture";
import { type Child, button, fill, h } from "./dom";
import { ask } from "./engine";
import { explained } from "./glossary";
import { type Change, type State, formNames, formOf, machineNames } from "./link";
import type { Go } from "./view";

const labels: Record<string, [label: string, hint: string] | undefined> = {
  jdk: ["JDK", "25"],
  cpus: ["CPU limit", "none"],
  memory: ["Memory limit", "none"],
  options: ["Options, or a whole java command", "none; try -Xmx1g"],
  "cpu-shares": ["CPU shares", "1024 to a CPU"],
  "cpuset-cpus": ["CPUs to run on", "all, or 0-3,8"],
  cgroup: ["Kind of cgroups", "v2, or v1"],
  "host-cpus": ["The host's CPUs", "64"],
  "host-cores": ["The host's cores", "for a rule that asks"],
  "host-memory": ["The host's memory", "256g"],
  "cpu-weight-formula": ["Shares to weight", "linear, quadratic"],
  arch: ["Architecture", "x86-64, or arm64"],
  "page-size": ["Page size in KiB", "4, or 16 or 64"],
  threads: ["The program's threads", "a typical service"],
  classes: ["Its classes", "a typical service"],
  direct: ["Its direct buffers", "0"],
  native: ["Its native memory", "0"],
};

export const mainNames = ["jdk", "cpus", "memory", "options"];

const examples: [title: string, change: Change][] = [
  ["A service in a 4 GiB container", { jdk: "25", cpus: "2", memory: "4g" }],
  ["Just too small for G1", { jdk: "21", cpus: "2", memory: "1700m" }],
  ["A heap that cannot fit", { jdk: "17", cpus: "2", memory: "1g", options: "java -Xms512m -Xmx2g -jar shop.jar" }],
  ["An old JDK that misses its limits", { jdk: "8u332", cpus: "1", memory: "512m" }],
  ["Much memory, and compressed oops", { jdk: "21", cpus: "4", memory: "200g" }],
  ["Kubernetes' units in an option", { jdk: "25", cpus: "2", memory: "1g", options: "-Xmx333Mi" }],
  ["A stack that is too small", { jdk: "25", cpus: "2", memory: "4g", options: "-Xss64k" }],
];

const releases = ask("releases", {});

/** The form with a description in place of its capture: the same host, under the limits that the kernel enforces. */
export function described(form: Form): Form {
  if (Object.keys(form.capture).length === 0) return form;
  const reply = ask("fields", { form });
  const found: Form["fields"] = "error" in reply ? {} : reply;
  const machine = Object.fromEntries(machineNames.map((name) => [name, found[name] ?? ""]));
  return { fields: { ...form.fields, ...machine }, capture: {} };
}

/** One labelled field. `key` is its name in the link. */
export class Field {
  readonly element: HTMLElement;
  readonly input: HTMLInputElement | HTMLTextAreaElement;
  private readonly shortcuts: HTMLButtonElement[] = [];

  constructor(
    readonly name: string,
    readonly key: string,
    go: Go,
  ) {
    const [label, hint] = labels[name] ?? [name, ""];
    const attributes = {
      id: `field-${key}`,
      name: key,
      placeholder: hint,
      spellcheck: "false",
      autocomplete: "off",
      autocapitalize: "off",
    };
    this.input = name === "options" ? h("textarea", { ...attributes, rows: 1 }) : h("input", attributes);
    this.input.addEventListener("input", () => {
      go({ [key]: this.input.value || (key === name ? undefined : "") }, key);
    });
    if (name === "jdk" && !("error" in releases)) {
      this.input.title = `${releases.all.join(", ")}, or an update such as 17.0.3 or 8u332`;
      this.shortcuts = releases.long_term.map((release) =>
        button(
          { "aria-label": `JDK ${release}` },
          () => {
            go({ [key]: release });
          },
          release,
        ),
      );
    }
    this.element = h(
      "div",
      { class: `field ${name}` },
      h("label", { for: attributes.id }, label, name === "jdk" && h("span", {}, " or an update, as 17.0.3")),
      h("div", { class: "control" }, this.input, this.shortcuts),
    );
  }

  show(value: string, error: string): void {
    if (this.input.value !== value) this.input.value = value;
    this.input.setAttribute(
      "aria-invalid",
      String(new RegExp(`^--${this.name}:? `).test(error) || (this.name === "jdk" && /JDK|release/.test(error))),
    );
    for (const shortcut of this.shortcuts)
      shortcut.setAttribute("aria-pressed", String(shortcut.textContent === value));
  }
}

export class SetupForm {
  readonly element: HTMLElement;
  private readonly fields: Field[];
  private readonly more = h("div", { id: "more", class: "more", hidden: true });
  private readonly moreButton: HTMLButtonElement;
  private readonly captured = h("p", { class: "captured" });

  constructor(
    private readonly go: Go,
    private readonly complain: (message: string) => void,
  ) {
    this.fields = formNames.map((name) => new Field(name, name, go));
    const elements = (isWanted: (name: string) => boolean): Child =>
      this.fields.filter((field) => isWanted(field.name)).map((field) => field.element);
    this.moreButton = button({ "aria-expanded": "false", "aria-controls": "more" }, () => {
      this.more.hidden = !this.more.hidden;
      this.moreButton.setAttribute("aria-expanded", String(!this.more.hidden));
    });
    fill(
      this.more,
      h(
        "fieldset",
        {},
        h("legend", {}, "The machine"),
        elements((name) => machineNames.includes(name) && !mainNames.includes(name)),
      ),
      h(
        "fieldset",
        {},
        h("legend", {}, "The program, for the memory estimate"),
        elements((name) => !machineNames.includes(name) && !mainNames.includes(name)),
      ),
      h("fieldset", {}, h("legend", {}, "Or a real machine"), this.capturePicker()),
    );
    this.element = h(
      "section",
      { class: "setup", "aria-label": "What java is started with" },
      h(
        "div",
        { class: "fields" },
        elements((name) => mainNames.includes(name)),
        h("div", { class: "actions" }, this.exampleMenu(), this.moreButton),
      ),
      this.more,
      this.captured,
    );
    this.acceptDrops();
  }

  show(state: State, error: string): void {
    const hasCapture = Boolean(state.get("capture"));
    const { fields } = described(formOf(state));
    for (const field of this.fields) {
      field.show(fields[field.name] ?? "", error);
      field.input.disabled = hasCapture && machineNames.includes(field.name);
    }
    const set = formNames.filter((name) => !mainNames.includes(name) && state.get(name)).length;
    this.moreButton.textContent = set > 0 ? `More (${set} set)` : "More";
    fill(
      this.captured,
      hasCapture && [
        explained("The machine is a capture, which is now part of the link. "),
        button(
          { class: "link" },
          () => {
            const machine = machineNames.map((name): [string, string | undefined] => [name, fields[name] || undefined]);
            this.go({ ...Object.fromEntries(machine), capture: undefined });
          },
          "Describe a machine instead",
        ),
      ],
    );
  }

  private load(change: Change, cleared: string[]): void {
    this.go({ ...Object.fromEntries(cleared.map((name) => [name, undefined])), ...change });
  }

  private exampleMenu(): HTMLElement {
    const list = h(
      "div",
      { class: "menu" },
      examples.map(([title, change]) =>
        button(
          {},
          () => {
            menu.open = false;
            summary.focus();
            this.load(change, [...formNames, "capture", "reason"]);
          },
          title,
        ),
      ),
    );
    const summary = h("summary", {}, "Examples");
    const menu = h("details", { class: "examples" }, summary, list);
    document.addEventListener("click", (event) => {
      menu.open &&= menu.contains(event.target as Node);
    });
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.open = false;
      summary.focus();
    });
    return menu;
  }

  private take(listing: Promise<Listing>): void {
    listing.then(captureText).then(
      (capture) => {
        this.load({ capture }, machineNames);
      },
      (error: unknown) => {
        this.complain(error instanceof Error ? error.message : String(error));
      },
    );
  }

  private capturePicker(): HTMLElement {
    const picker = h("input", { type: "file", webkitdirectory: true, hidden: true });
    picker.addEventListener("change", () => {
      this.take(Promise.resolve([...(picker.files ?? [])].map((file) => [file.webkitRelativePath, file])));
      picker.value = "";
    });
    return h(
      "p",
      { class: "drop" },
      explained("Drop the folder of a capture anywhere on this page, or "),
      button(
        { class: "link" },
        () => {
          picker.click();
        },
        "choose it",
      ),
      ". It is read here, and sent nowhere.",
      picker,
    );
  }

  private acceptDrops(): void {
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    document.addEventListener("dragover", (event) => {
      if (hasFiles(event)) event.preventDefault();
    });
    document.addEventListener("drop", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      this.take(listDropped([...(event.dataTransfer?.items ?? [])].find((item) => item.kind === "file")));
    });
  }
}
