#!/usr/bin/env python3
"""check_jvm.py JVM [--brief] [JDK...] [-k PATTERN] runs Java programs on the example JVM, and on java as the judge.

With no JDK named, it takes one of each release that it finds. A program in a folder such as java21 needs that release.
--brief is for builds that are slow or sanitized: it takes one JDK and a few programs.
"""

import argparse
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ClassVar, Iterable

HERE = Path(__file__).resolve().parent
RELEASES = (17, 21, 25)
NO_PROGRAMS = {"Deadlock", "Linker", "Probe"}
BRIEF_PROGRAMS = ("Bank", "Interrupts", "Chains", "References", "Natives", "Unloading", "Continuations", "Compiled")
STRESS = ("-XX:+UseSerialGC", "-XX:+UnlockDiagnosticVMOptions", "-XX:+CollectAtEveryAllocation")
EAGER = ("-Xbatch", "-XX:CompileThresholdScaling=0.01")  # Unlike -Xcomp, it leaves time to see what calls reach.
Result = subprocess.CompletedProcess[str]


def release_of(home: Path) -> int:
    if not (home / "bin/javac").exists() or not (home / "release").exists():
        return 0
    found = re.search(r'JAVA_VERSION="(\d+)', (home / "release").read_text())
    return int(found[1]) if found else 0


def find_jdks() -> list[Path]:
    homes = [Path(os.environ.get("JAVA_HOME", "/")), Path(shutil.which("javac") or "/bin/javac").resolve().parents[1]]
    by_release: dict[int, Path] = {}
    for home in homes + sorted(Path("/usr/lib/jvm").glob("*")):
        by_release.setdefault(release_of(home), home)
    return [home for release, home in by_release.items() if release in RELEASES]


class OnOneJdk(unittest.TestCase):
    maxDiff = None
    vm: ClassVar[Path]
    home: ClassVar[Path]
    is_brief: ClassVar[bool]
    is_first: ClassVar[bool]  # What does not depend on the release is tested once.
    folder: ClassVar[Path]
    programs: ClassVar[list[str]]
    verdicts: ClassVar[dict[tuple[str, ...], Result]]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        sources = [path for release in RELEASES if release <= release_of(cls.home)
                   for path in sorted(HERE.glob(f"java{release}/*.java"))]
        cls.programs = [path.stem for path in sources if path.stem not in NO_PROGRAMS]
        cls.verdicts = {}
        subprocess.run([cls.home / "bin/javac", "-J-XX:TieredStopAtLevel=1", "-g", "-encoding", "UTF-8",
                        "-d", cls.folder, *sources, *HERE.glob("limits/*.java")], check=True)
        cc = ["cc", "-fPIC", "-pthread", f"-I{cls.home}/include", f"-I{cls.home}/include/linux"]
        for name in ("natives", "jni_edges"):
            subprocess.run([*cc, "-shared", "-o", cls.folder / f"lib{name}.so", HERE / f"{name}.c"], check=True)
        subprocess.run([*cc, "-o", cls.folder / "invocation", HERE / "invocation.c", "-ldl"], check=True)

    def environment(self) -> dict[str, str]:
        # The JDK's libraries never free what lasts as long as the process.
        return {"JAVA_HOME": str(self.home), "LC_ALL": "C.UTF-8", "ASAN_OPTIONS": "detect_leaks=0"}

    def launch(self, *command: object) -> Result:
        return subprocess.run([str(word) for word in command], capture_output=True, encoding="utf-8", timeout=300,
                              stdin=subprocess.DEVNULL, env=self.environment(), cwd=self.folder)

    def java(self, *arguments: str) -> Result:
        if arguments not in self.verdicts:
            self.verdicts[arguments] = self.launch(self.home / "bin/java", *arguments)
        return self.verdicts[arguments]

    def jvm(self, *arguments: str) -> Result:
        return self.launch(self.vm, *arguments)

    def expect_same(self, ours: Result, theirs: Result) -> None:
        self.assertEqual(f"{ours.stdout}{ours.stderr}exit status {ours.returncode}\n",
                         f"{theirs.stdout}{theirs.stderr}exit status {theirs.returncode}\n")

    def expect_as_java(self, *arguments: str) -> Result:
        self.expect_same(ours := self.jvm(*arguments), self.java(*arguments))
        return ours

    def expect_programs_as_java(self, names: Iterable[str], *our_options: str) -> None:
        def both(name: str) -> tuple[str, Result, Result]:
            arguments = ("-Xmx32m", "--enable-native-access=ALL-UNNAMED", name)
            return name, self.jvm(*our_options, *arguments), self.java(*arguments)

        with ThreadPoolExecutor(2) as pool:
            for name, ours, theirs in pool.map(both, names):
                with self.subTest(name):
                    self.assertNotEqual(theirs.stdout, "", theirs.stderr)
                    self.expect_same(ours, theirs)

    def needs_full_run(self, only_once: bool = False) -> None:
        if self.is_brief or (only_once and not self.is_first):
            self.skipTest("another run has it")

    def test_programs(self) -> None:
        self.expect_programs_as_java([name for name in self.programs if name in BRIEF_PROGRAMS or not self.is_brief])

    def test_programs_with_frequent_collections(self) -> None:
        self.needs_full_run(only_once=True)
        names = [name for name in self.programs if name != "Chains"]  # It prints the options.
        self.expect_programs_as_java(names, *STRESS, "-XX:CollectionInterval=211")
        self.expect_programs_as_java(names, *STRESS, "-XX:CollectionInterval=9973", "-XX:+PoisonOldCopies")

    def needs_compiler(self) -> None:
        if "interpreted mode" in self.jvm("-version").stderr:
            self.skipTest("this build has no compiler")

    def test_programs_compiled_at_once(self) -> None:
        self.needs_full_run(only_once=True)
        self.needs_compiler()
        names = [name for name in self.programs if name != "Chains"]
        self.expect_programs_as_java(names, "-Xcomp")
        self.expect_programs_as_java(names, "-Xcomp", *STRESS, "-XX:CollectionInterval=4999", "-XX:+PoisonOldCopies")

    def test_random_methods_give_the_same_compiled_as_interpreted(self) -> None:
        self.needs_compiler()
        source = self.folder / "RandomMethods.java"
        seed, count = release_of(self.home), 3 if self.is_brief else 40
        source.write_text(self.launch(sys.executable, HERE / "random_methods.py", seed, count).stdout)
        self.launch(self.home / "bin/javac", "-J-XX:TieredStopAtLevel=1", source).check_returncode()
        interpreted = self.jvm("-Xint", "RandomMethods")
        self.expect_same(interpreted, self.java("RandomMethods"))
        self.expect_same(self.jvm(*EAGER, *STRESS, "-XX:CollectionInterval=997", "RandomMethods"), interpreted)
        if not self.is_brief:
            log = self.jvm("-Xcomp", "-XX:+PrintCompilation", "RandomMethods").stdout
            self.assertEqual(len(set(re.findall(r"RandomMethods::m\d+", log))), count)
            self.assertNotRegex(log, r"RandomMethods::.*SKIPPED")
            self.expect_same(self.jvm("-Xcomp", "RandomMethods"), interpreted)

    def test_the_options_of_the_compiler(self) -> None:
        self.needs_full_run(only_once=True)
        self.needs_compiler()
        for option in ("-Xint", "-Xmixed", "-Xcomp"):
            mode, = re.findall(r"\w+ mode", self.java(option, "-version").stderr)
            self.assertIn(mode, self.jvm(option, "-version").stderr)
        self.assertEqual(self.jvm("-Xint", "-XX:+PrintCompilation", "Hello").stdout, self.java("Hello").stdout)
        self.assertRegex(self.jvm("-Xbatch", "-XX:+PrintCompilation", "Compiled").stdout,
                         r"\d+ +\d+ % +1 +Compiled::loadsSubclass @ \d+ \(\d+ bytes\)")
        full = self.jvm("-Xcomp", "-XX:ReservedCodeCacheSize=2500k", "Compiled")
        self.assertEqual((full.stdout, full.returncode), (self.java("Compiled").stdout, 0))
        self.assertEqual(full.stderr.count("CodeCache is full. Compiler has been disabled."), 1)

    def test_what_is_dropped_is_freed_and_no_limit_is_below_javas(self) -> None:
        self.needs_full_run(only_once=True)
        for arguments in ("-Xmx64m DroppedLoaders", "-Xmx32m FinalizerFlood", "-Xmx64m WeakToFinalizable",
                          "-Xmx64m ManyClasses", "-Xmx3g GrowPastHalfGiB",
                          "--enable-native-access=ALL-UNNAMED JniEdges",
                          "-Djava.vm.name=Other -Xlog:gc:file=gc.log Beans"):
            with self.subTest(arguments):
                self.assertEqual(self.expect_as_java(*arguments.split()).returncode, 0)

    def test_the_invocation_api(self) -> None:
        self.needs_full_run()
        for case in ("exit", "vfprintf", "retry", "lenient", "other_thread"):
            with self.subTest(case):
                ours, theirs = (self.launch("./invocation", folder / "libjvm.so", case)
                                for folder in (self.vm.parent, self.home / "lib/server"))
                self.assertEqual((ours.stdout, ours.returncode), (theirs.stdout, theirs.returncode))

    def test_the_chains_follow_the_flags_under_both_launchers(self) -> None:
        self.needs_full_run()
        for options in ("-XX:+UseG1GC -Xmx101m -XX:ActiveProcessorCount=7", "-XX:+UseSerialGC -XX:MaxRAM=1g -Da=b",
                        "-XX:+UseParallelGC -Xmx200m -ea"):
            with self.subTest(options):
                arguments = (*options.split(), "Chains")
                self.expect_same(self.java(f"-XXaltjvm={self.vm.parent}", *arguments), self.expect_as_java(*arguments))

    def test_a_rules_file_sizes_the_vm(self) -> None:
        (self.folder / "my.rules").write_text("collector = G1\nMaxHeapSize = 16m * processors\n")
        self.assertIn(f"max memory {48 << 20}\n",
                      self.jvm("--rules", "my.rules", "-XX:ActiveProcessorCount=3", "Chains").stdout)
        missing = self.jvm("--rules=missing.rules", "Chains")
        self.assertEqual((missing.returncode, missing.stdout), (1, ""))
        self.assertIn("missing.rules", missing.stderr)

    def test_javac_and_jar_make_a_module_that_runs(self) -> None:
        self.needs_full_run()
        (self.folder / "module-info.java").write_text("module greeter { requires java.logging; }")
        (self.folder / "Main.java").write_text("package p; public class Main { public static void main(String[] a) {"
                                               " System.out.println(Main.class.getModule().getName() + a[0]); } }")
        for launcher, out in ((self.jvm, "ours"), (self.java, "theirs")):
            result = launcher("-m", "jdk.compiler/com.sun.tools.javac.Main", "-d", out, "module-info.java", "Main.java")
            self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual(*[(self.folder / out / "p/Main.class").read_bytes() for out in ("ours", "theirs")])
        self.jvm(*"-m jdk.jartool/sun.tools.jar.Main -cfe a.jar p.Main -C ours .".split()).check_returncode()
        self.assertEqual(self.expect_as_java("-jar", "a.jar", "!").stdout, "null!\n")
        self.assertEqual(self.expect_as_java("-p", "a.jar", "-m", "greeter/p.Main", "!").stdout, "greeter!\n")

    def test_a_launch_that_fails(self) -> None:
        self.needs_full_run()
        for arguments in ("Absent", "-jar Hello.class", "--add-modules=absent Hello", "Probe"):
            with self.subTest(arguments):
                self.assertEqual(self.expect_as_java(*arguments.split()).returncode, 1)
        self.assertIn("Unrecognized VM option 'Absent'", self.jvm("-XX:+Absent", "Hello").stderr)
        self.assertIn("cannot run agents", self.jvm("-javaagent:a.jar", "Hello").stderr)
        self.assertIn("apt install", self.launch("env", "-i", self.vm, "Hello").stderr)

    def test_java_home_may_hold_only_a_link_to_java(self) -> None:
        self.needs_full_run(only_once=True)
        (self.folder / "bin").mkdir()
        (self.folder / "bin/java").symlink_to(self.home / "bin/java")
        self.expect_same(self.launch("env", f"JAVA_HOME={self.folder}", self.vm, "Hello"), self.java("Hello"))

    def test_a_jdk_that_imports_an_unknown_function_is_named(self) -> None:
        self.needs_full_run(only_once=True)
        home = self.folder / "future"
        (home / "lib").mkdir(parents=True)
        for name in ("lib/libjli.so", "lib/jvm.cfg", "release"):
            shutil.copy(self.home / name, home / name)
        subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", home / "lib/libjava.so"], text=True, check=True,
                       input="void JVM_FromTheFuture(void); void call(void) { JVM_FromTheFuture(); }")
        result = self.launch("env", f"JAVA_HOME={home}", self.vm, "Hello")
        self.assertRegex(result.stderr, rf"The JDK {release_of(self.home)}\S* in {home} imports JVM_FromTheFuture,")
        self.assertEqual(result.returncode, 1)

    def test_the_logs(self) -> None:
        self.needs_full_run()
        log = self.jvm("-Xlog:boot", "-Xlog:class+load", "Hello").stdout
        rows = [row for row in json.loads((HERE.parents[2] / "docs/steps.json").read_text()) if row["part"] == "java"]
        java_half = log[log.index("java.lang.Object"):log.index("Threads::destroy_vm")]
        taken = re.findall(r"(?m) ms +(?!os::active)(\w.*)", java_half)
        self.assertEqual(taken, [row["name"] for row in rows if not row["name"].startswith(("JVM_", "jmm_"))])
        self.assertRegex(log, r"(?s)\] java.lang.Object source: jrt:/java.base\n.*\] Hello source: file:/")

    def test_a_thread_dump_has_java_frames_and_a_histogram_java_classes(self) -> None:
        self.needs_full_run(only_once=True)
        command = [str(self.vm), "-XX:+PrintClassHistogram", "-cp", str(self.folder), "Deadlock"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=self.environment()) as process:
            watchdog = threading.Timer(60, process.kill)
            watchdog.start()
            try:
                assert process.stdout is not None
                text = process.stdout.readline()
                while "Java-level deadlock" not in text:  # The threads may still be on their way.
                    process.send_signal(signal.SIGQUIT)
                    text = ""
                    while not re.search(r"(?m)^Total ", text):
                        text += process.stdout.readline() or self.fail(text)
            finally:
                process.terminate()
                process.wait()
                watchdog.cancel()
        self.assertRegex(text, r"at Deadlock.dine\(Deadlock.java:\d+\)\n"
                         r".*waiting to lock.*Deadlock\$Fork.*\n.*- locked")
        self.assertRegex(text, r" 2 +\d+ +Deadlock\$Fork")
        self.assertEqual(process.returncode, 128 + signal.SIGTERM)


def main() -> int:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("jvm", type=Path)
    parser.add_argument("jdks", type=Path, nargs="*")
    parser.add_argument("--brief", action="store_true")
    parser.add_argument("-k", default="")
    given = parser.parse_intermixed_args()
    homes = given.jdks or find_jdks()[:1 if given.brief else None]
    if not homes:
        print("There is no JDK 17, 21 or 25. scripts/test installs one.")
        return 77  # Meson reports the test as skipped.
    loader, suite = unittest.TestLoader(), unittest.TestSuite()
    loader.testNamePatterns = [f"*{given.k}*"]
    for home in homes:
        settings = {"vm": given.jvm.resolve(), "home": home, "is_brief": given.brief, "is_first": home == homes[0]}
        suite.addTests(loader.loadTestsFromTestCase(type(f"Jdk{release_of(home)}", (OnOneJdk,), settings)))
    return 0 if unittest.TextTestRunner(verbosity=2).run(suite).wasSuccessful() else 1


if __name__ == "__main__":
    sys.exit(main())
