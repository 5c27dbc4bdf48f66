// The page: its address is its state, and each change of that asks minispot again.
import type { Answer, Failure, Finding, Form } from "./answers";
import { BootView } from "./boot_view";
import { CompareView } from "./compare_view";
import { button, byId, fill, h } from "./dom";
import { BackgroundEngine, ask } from "./engine";
import { SetupForm } from "./form";
import { withOptions } from "./glossary";
import {
  BadLink,
  type State,
  type ViewName,
  changed,
  formOf,
  linkFor,
  maxLinkLength,
  parseLink,
  viewOf,
  views,
} from "./link";
import { RuleView } from "./rule_view";
import { summary } from "./summary";
import { type Go, type View, inPageWords } from "./view";
import { WhyView } from "./why_view";

const titles: Record<ViewName, string> = {
  boot: "Step through",
  why: "Ask why",
  compare: "Compare",
  rule: "Write a rule",
};

let state: State = parseLink("");
let lastTyping: string | undefined;
let checked: { question: string; findings?: Finding[] } | undefined;
let last: { question: string; reply: Answer | Failure } | undefined;

const go: Go = (change, typing) => {
  const next = changed(state, change);
  const link = linkFor(next);
  if (link.length > maxLinkLength) {
    showProblem(`That is too long for a link, whose limit is ${maxLinkLength} characters.`);
    return;
  }
  const isNewView = viewOf(next) !== viewOf(state);
  state = next;
  try {
    if (typing !== undefined && typing === lastTyping) history.replaceState(null, "", link);
    else if (link !== location.hash) history.pushState(null, "", link);
  } catch {
    // A browser allows only so many of these in a few seconds. The next one catches up.
  }
  lastTyping = typing;
  show();
  if (change.step !== undefined) boot.reveal();
  if (!isNewView) return;
  if (document.activeElement === document.body) byId("view").focus({ preventScroll: true });
  if (byId("view").getBoundingClientRect().top < 0) byId("view").scrollIntoView();
};

const checker = new BackgroundEngine();
const form = new SetupForm(go, showProblem);
const boot = new BootView(go);
const screens: Record<ViewName, View> = {
  boot,
  why: new WhyView(go),
  compare: new CompareView(go),
  rule: new RuleView(go),
};
const tabs = new Map(
  views.map((view) => [
    view,
    button(
      {},
      () => {
        go({ view });
      },
      titles[view],
    ),
  ]),
);

function showProblem(message: string): void {
  fill(byId("problem"), message && h("p", { class: "problem" }, withOptions(message)));
}

// While a field is half typed, the last good answer stays in sight, but faded and out of reach.
function setStale(isStale: boolean): void {
  for (const id of ["summary", "view"]) byId(id).inert = isStale;
}

// The findings take longer with every option. A few are checked at once, and more only when the page loads.
// The rest are checked in the background, so that a keystroke never waits for them.
function findingsFor(asked: Form): Finding[] | undefined {
  const question = JSON.stringify(asked);
  if (checked?.question === question) return checked.findings;
  const isQuick = (asked.fields.options ?? "").split("-").length <= (checked ? 5 : 30);
  const own: NonNullable<typeof checked> = (checked = { question });
  const take = (reply: Finding[] | Failure): void => {
    own.findings =
      "error" in reply
        ? [{ id: "not-checked", severity: "warning", cause: reply.error, remedy: "", mended: null }]
        : reply;
  };
  if (isQuick) {
    take(ask("findings", { form: asked }));
  } else {
    checker.ask("findings", { form: asked }, (reply) => {
      take(reply);
      if (own === checked && !byId("problem").hasChildNodes()) show();
    });
  }
  return own.findings;
}

function show(): void {
  const asked = { form: formOf(state), flag: state.get("flag") ?? "" };
  const question = JSON.stringify(asked);
  if (last?.question !== question) last = { question, reply: ask("answer", asked) };
  const { reply } = last;
  const view = viewOf(state);
  const error = "error" in reply ? reply.error : "";
  for (const [name, tab] of tabs) tab.setAttribute("aria-current", String(name === view && "page"));
  document.title = `${titles[view]} · minispot`;
  form.show(state, error);
  showProblem(inPageWords(error));
  setStale(error !== "");
  if ("error" in reply) return;
  reply.findings = findingsFor(asked.form);
  fill(byId("summary"), summary(reply, go));
  if (!screens[view].element.isConnected) byId("view").replaceChildren(screens[view].element);
  screens[view].show(state, reply);
}

// No answer is shown for a link that cannot be read, since it would be the answer to another question.
function followLink(): void {
  lastTyping = undefined;
  for (const id of ["summary", "problem"]) fill(byId(id));
  try {
    state = parseLink(location.hash);
    show();
    if (byId("view").inert) fill(byId("view"));
    else if (viewOf(state) === "boot" && state.has("step")) boot.reveal();
  } catch (error) {
    if (!(error instanceof BadLink)) throw error;
    state = parseLink("");
    form.show(new Map(), "");
    fill(byId("view"));
    fill(
      byId("problem"),
      h(
        "p",
        { class: "problem" },
        error.message,
        " ",
        button(
          { class: "link" },
          () => {
            go({});
          },
          "Start from the example",
        ),
      ),
    );
  }
}

const copy = button(
  { class: "copy" },
  () => {
    const say = (text: string): void => {
      copy.textContent = text;
      setTimeout(() => {
        copy.textContent = "Copy link";
      }, 2000);
    };
    // A page that is served without TLS has no clipboard at all.
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(new URL(linkFor(state), location.href).href))
      .then(
        () => {
          say("Copied");
        },
        () => {
          say("Copy the address");
        },
      );
  },
  "Copy link",
);

fill(byId("tabs"), [...tabs.values()]);
byId("tabs").after(copy);
byId("problem").before(form.element);
document.addEventListener("focusout", () => {
  lastTyping = undefined;
});
history.scrollRestoration = "manual"; // What a link names is brought into view instead.
addEventListener("popstate", followLink);
followLink();

// For the browser's console, and for the test that compares the page with the native program.
Object.assign(window, { askMinispot: ask });
