// Terms are explained where they appear: the first use of each in a text is a button that opens its meaning.
import { type Child, button, byId, fill, h } from "./dom";

// The first pattern that matches at a place wins, so a longer term stands before one that it starts with.
const terms: [title: string, pattern: string, meaning: string][] = [
  ["JVM", "JVM", "The Java Virtual Machine: the program, started by the command java, that runs Java programs."],
  [
    "HotSpot",
    "HotSpot",
    "The JVM of OpenJDK, and so of nearly every Java installation. minispot is its startup in miniature.",
  ],
  ["Launcher", "launcher", "The small program called java. It reads the command line, and then creates the VM."],
  [
    "Ergonomics",
    "ergonomics?",
    "The rules by which the JVM chooses a value for each flag that no option gave, mostly from the processors and the memory that it sees.",
  ],
  [
    "Flag",
    "flags?",
    "One of the JVM's named settings, such as MaxHeapSize. An option such as -Xmx2g or -XX:MaxHeapSize=2g sets one.",
  ],
  [
    "Heap",
    "heap",
    "The memory that holds a Java program's objects. It starts small and may grow to a maximum, which -Xmx sets.",
  ],
  [
    "Collector",
    "collectors?",
    "The garbage collector, or GC, frees the objects that a program can no longer reach. HotSpot has several: Serial uses one thread, and G1 and Parallel use many.",
  ],
  [
    "GC threads",
    "GC threads",
    "The threads that share the work of a collection while the program is stopped. The Serial collector has none of its own.",
  ],
  [
    "Just-in-time compiler",
    "JIT|just-in-time",
    "It turns the methods that a program runs most into machine code, on threads of its own, while the program runs.",
  ],
  [
    "cgroup",
    "cgroups?",
    "A control group: Linux's way to limit the memory and CPU time of some processes. A container's limits are files in its cgroup's folder.",
  ],
  [
    "Container",
    "containers?",
    "A group of processes with limits of their own, as Docker and Kubernetes make them. The host is the machine that it runs on.",
  ],
  [
    "CPU quota",
    "quota",
    "A limit on CPU time. A quota of 1.5 allows 150 ms in every 100 ms, spread over any number of CPUs.",
  ],
  [
    "Server-class machine",
    "server-class",
    "HotSpot's name for a machine that is large enough for a collector with several threads.",
  ],
  [
    "Compressed oops",
    "compressed oops",
    "An oop is a reference to an object. In a heap of under about 32 GiB it is stored in 4 bytes and not 8, which saves much memory.",
  ],
  [
    "Metaspace",
    "metaspace",
    "The memory outside the heap that holds what the JVM knows of each class: its methods, fields and constants.",
  ],
  [
    "Class space",
    "class space",
    "The part of metaspace that objects point into, to say which class they are of. It is kept in one piece so that such a pointer fits in 4 bytes.",
  ],
  ["Code cache", "code cache", "The memory that holds the machine code which the JVM makes while it runs."],
  [
    "Safepoint",
    "safepoints?",
    "A moment at which all Java threads stand still, so that the VM can do work such as a collection.",
  ],
  [
    "Polling page",
    "polling pages?",
    "A page that running code reads from now and then. When the VM wants a safepoint, that read faults, which stops the thread.",
  ],
  [
    "To reserve",
    "reserve[sd]?",
    "To claim a range of addresses from the kernel. That costs no memory until the range is used.",
  ],
  [
    "Large pages",
    "large pages",
    "Pages of memory far larger than usual, such as 2 MiB, which the processor can look up faster.",
  ],
  ["Kernel", "kernel", "The core of Linux. A process asks it for memory, threads and files through system calls."],
  [
    "Signal",
    "signals?",
    "A message from the kernel that interrupts a thread, as when it touches memory that it may not, or when a user presses Ctrl-C.",
  ],
  [
    "Guard zone",
    "guard zones?",
    "Pages at the end of a stack that fault when touched. That is how the JVM notices a stack overflow.",
  ],
  ["Region", "regions?", "One of the equal pieces into which the G1 collector divides the heap."],
  [
    "Generation",
    "generations?",
    "Most objects die young, so most collectors keep new objects apart from old ones, and collect them more often.",
  ],
  ["Shutdown hook", "shutdown hooks?", "Code that a program asks the JVM to run when it ends."],
  ["mmap", "mmap", "The system call that gives a process a range of addresses, backed by memory or by a file."],
  ["sigaction", "sigaction", "The system call that names the function which handles a signal."],
  ["pthread_create", "pthread_create", "The function of the C library that asks the kernel for a new thread."],
  [
    "Capture",
    "capture",
    "A folder that `minispot capture DIR` saves on a real machine or in a container. It holds the files from which java would learn its limits.",
  ],
  [
    "Cliff",
    "cliffs?",
    "A point at which a little more memory, or one more processor, changes a choice or makes a value jump.",
  ],
];

const anyTerm = new RegExp(
  `(?<![\\w/.:=+,-])(?:${terms.map(([, pattern]) => `(${pattern})`).join("|")})(?![\\w/-]|\\.\\w)`,
  "gi",
);

const card = byId("meaning");
let opener: HTMLElement | undefined;

function close(): void {
  opener?.setAttribute("aria-expanded", "false");
  opener = undefined;
  card.hidden = true;
}

function open(term: HTMLElement, title: string, meaning: string): void {
  const wasOpen = opener === term;
  close();
  if (wasOpen) return;
  opener = term;
  term.setAttribute("aria-expanded", "true");
  card.hidden = false;
  fill(card, h("strong", {}, title), withOptions(meaning));
  const box = term.getBoundingClientRect();
  const fitsBelow = box.bottom + card.offsetHeight + 12 < innerHeight;
  card.style.left = `${Math.max(8, Math.min(box.left, document.documentElement.clientWidth - card.offsetWidth - 8))}px`;
  card.style.top = `${scrollY + (fitsBelow ? box.bottom + 6 : box.top - card.offsetHeight - 6)}px`;
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") close();
});
addEventListener("popstate", close);
addEventListener("resize", close);
document.addEventListener("click", (event) => {
  if (event.target !== opener && !card.contains(event.target as Node)) close();
});

const code = /(`[^`\n]+`|(?<!\S)-[XD]\S*[^\s.,:;)])/;

/** Sets as code what a message has in backticks, and java's options, so that no line breaks after a dash. */
export function withOptions(text: string): Child[] {
  return text
    .split(code)
    .map((part, index) => (index % 2 ? h("code", { class: "option" }, part.replace(/^`|`$/g, "")) : part));
}

/** Java's own words, in which no line breaks after the dash of an option. */
export function verbatim(text = ""): Child[] {
  return text.split(/(?<!\S)(-\S+)/).map((part, index) => (index % 2 ? h("span", { class: "whole" }, part) : part));
}

/** The text, with a button for each term that is not yet in `seen`. */
export function explained(text: string, seen = new Set<string>()): Child[] {
  return text.split(code).map((part, index) => (index % 2 ? withOptions(part) : withTerms(part, seen)));
}

function withTerms(text: string, seen: Set<string>): Child[] {
  const parts: Child[] = [];
  let end = 0;
  for (const match of text.matchAll(anyTerm)) {
    const term = terms.find((_, index) => match[index + 1] !== undefined);
    if (!term || seen.has(term[0])) continue;
    seen.add(term[0]);
    const element = button(
      { class: "term", "aria-expanded": "false", "aria-controls": "meaning" },
      () => {
        open(element, term[0], term[2]);
      },
      match[0],
    );
    parts.push(text.slice(end, match.index), element);
    end = match.index + match[0].length;
  }
  return [parts, text.slice(end)];
}
