#!/usr/bin/env python3
"""Puts the page's parts into one file. Usage: assemble.py ENGINE_JS PAGE_JS OUTPUT"""
import base64
import hashlib
import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PAGE = Path(__file__).resolve().parents[1] / "page"
STYLES = ["base", "frame", "boot", "why", "what_if", "narrow"]  # A later one overrides an earlier.
MAX_SIZE = 3 * 1024 * 1024

# What records a decision or refuses to start, and so may be the line that the page marks.
DECIDES = re.compile(r"\bFLAG_(SET|NOTE)|\bFACT_NOTE|MINISPOT_(HERE|NOTE)|StartupError\(|"
                     r"\b(vm_exit_during_initialization|fail_to_create_vm|launcher_gives_up|refuse\w*)\(")
DECIDING_FOLDERS = ["flags", "os/machine", "gc/sizing", "runtime/arguments", "launcher", "workbench/late"]


def project() -> str:
    """The table of steps, the source that the page can show, and the example rules."""
    steps = json.loads((ROOT / "docs/steps.json").read_text())
    steps = [step for step in steps if step["part"] == "boot"]
    files = {ROOT / step["file"] for step in steps}
    files.update(path for folder in DECIDING_FOLDERS for path in (ROOT / folder).rglob("*.?pp")
                 if DECIDES.search(path.read_text()))
    text = json.dumps({
        "steps": steps,
        "sources": {str(path.relative_to(ROOT)): path.read_text() for path in sorted(files)},
        "rules": {path.stem: path.read_text() for path in sorted((ROOT / "workbench/share/rules").glob("*.rules"))}})
    return text.replace("<", "\\u003c")  # So that nothing in it can end its element.


def digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def main() -> None:
    engine, script = Path(sys.argv[1]).read_text(), Path(sys.argv[2]).read_text()
    style = "".join((PAGE / f"style/{name}.css").read_text() for name in STYLES)
    # The browser itself then holds the page to its word: no other script runs, and nothing is fetched or sent.
    policy = (f"default-src 'none'; script-src {digest(engine)} {digest(script)} 'wasm-unsafe-eval'; worker-src blob:; "
              f"style-src {digest(style)}; img-src data:; base-uri 'none'; form-action 'none'")
    parts = {"POLICY": policy, "STYLE": style, "PROJECT": project(), "ENGINE": engine, "PAGE": script}
    page = re.sub(r"@([A-Z]+)@", lambda name: parts[name[1]], (PAGE / "index.html").read_text()).encode()
    if len(page) >= MAX_SIZE:
        sys.exit(f"The page has {len(page)} bytes, and must stay under {MAX_SIZE}.")
    Path(sys.argv[3]).write_bytes(page)


if __name__ == "__main__":
    main()
