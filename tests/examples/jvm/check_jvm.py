#!/usr/bin/env python3
"""check_jvm.py JVM [--sanitized] tests the JVM.  check_jvm.py --record JAVA rewrites the .out files.

Beside each Java program is what java 25 wrote to stdout for it, with the exit status as the last line.
"""

import re
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = sorted(path for path in HERE.glob("java*/*.java") if path.stem != "Deadlock")
STRESS = ["-XX:+UseSerialGC", "-XX:+CollectAtEveryAllocation", "-XX:+UnlockDiagnosticVMOptions"]
SANITIZED = "--sanitized" in sys.argv
vm = ""


def run(*arguments: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([vm, "-Xmx16m", *arguments], capture_output=True, encoding="utf-8", timeout=300,
                          stdin=subprocess.DEVNULL, env={"LC_ALL": "C.UTF-8"})


def transcript(program: Path, *options: str) -> tuple[str, str]:
    result = run(*options, "-cp", f"{program.parent}.jar", program.stem)
    return f"{result.stdout}exit status {result.returncode}\n", result.stderr


class Programs(unittest.TestCase):
    maxDiff = None

    def expect_javas_output(self, *options: str) -> None:
        self.assertGreaterEqual(len(PROGRAMS), 25)
        for program in PROGRAMS:
            with self.subTest(program.stem):
                output, errors = transcript(program, *options)
                self.assertEqual(output, program.with_suffix(".out").read_text("utf-8"), errors)
                self.assertNotIn("Sanitizer", errors)

    def test_as_they_are(self) -> None:
        self.expect_javas_output()

    def test_with_young_collections_all_the_time(self) -> None:
        self.expect_javas_output(*STRESS, f"-XX:CollectionInterval={500 if SANITIZED else 5}", "-Xss256k")

    def test_with_everything_moving_all_the_time(self) -> None:
        self.expect_javas_output(*STRESS, f"-XX:CollectionInterval={2000 if SANITIZED else 23}", "-Xss256k",
                                 "-XX:+PoisonOldCopies", "-XX:+VerifyBeforeGC")


class Failures(unittest.TestCase):
    def run_changed(self, main: str, name: str, old: bytes, new: bytes, keep: int = 10**6) -> str:
        """Runs a program of java8.jar with one class edited and cut short, and returns its errors."""
        with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(HERE / "java8.jar") as jar:
            jar.extractall(folder)
            content = jar.read(name)
            self.assertIn(old, content)
            Path(folder, name).write_bytes(content.replace(old, new)[:keep])
            result = run("-cp", folder, main)
        self.assertEqual(result.returncode, 1, result.stderr)
        return result.stderr

    def test_what_is_missing_is_named(self) -> None:
        self.assertIn("java.lang.NoSuchMethodError: 'void java.io.PrintStream.printIn(java.lang.String)'\n"
                      "\tat Hello.main(Hello.java:", self.run_changed("Hello", "Hello.class", b"println", b"printIn"))
        self.assertRegex(self.run_changed("Hello", "Hello.class", b"lang/System", b"lang/Sistem"),
                         "(?s)NoClassDefFoundError: java/lang/Sistem.*ClassNotFoundException: java.lang.Sistem")
        self.assertIn("NoSuchFieldError", self.run_changed("Hello", "Hello.class", b"\3out", b"\3oot"))
        self.assertIn("Could not find or load main class Absent", run("Absent").stderr)

    def test_a_damaged_class_is_refused(self) -> None:
        for keep in (0, 9, 100, 300):
            self.assertIn("ClassFormatError: Truncated class file",
                          self.run_changed("Hello", "Hello.class", b"", b"", keep))
        self.assertIn("Incompatible magic value", self.run_changed("Shapes", "Shapes$Rect.class", b"\xca\xfe", b"no"))
        self.assertIn("UnsupportedClassVersionError",
                      self.run_changed("Hello", "Hello.class", b"\xbe\0\0\0", b"\xbe\0\0\1"))
        self.assertIn("Invalid or corrupt jarfile", run("-jar", __file__).stderr)

    def test_an_uncaught_exception_is_reported(self) -> None:
        self.assertRegex(transcript(HERE / "java8/Exceptions.java")[1], r'^Exception in thread "main" java.lang.'
                         r"IllegalStateException: uncaught\n\tat Exceptions.main\(Exceptions.java:\d+\)\n$")


class FromOutside(unittest.TestCase):
    def test_the_gc_log(self) -> None:
        self.assertRegex(transcript(HERE / "java8/Limits.java", "-Xlog:gc")[0], r"\[gc *\] GC\(\d+\) Pause Full")

    def test_a_thread_dump_has_java_frames_and_a_histogram_java_classes(self) -> None:
        command = [vm, "-XX:+PrintClassHistogram", "-cp", f"{HERE}/java17.jar", "Deadlock"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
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
                watchdog.cancel()
                process.terminate()
        self.assertRegex(text, r"at Deadlock.dine\(Deadlock.java:\d+\)\n"
                         r".*waiting to lock.*Deadlock\$Fork.*\n.*- locked")
        self.assertRegex(text, r" 2 +\d+ +Deadlock\$Fork")


if __name__ == "__main__":
    if sys.argv[1] == "--record":
        vm = sys.argv[2]
        for each in PROGRAMS:
            each.with_suffix(".out").write_text(transcript(each)[0], "utf-8")
    else:
        vm = sys.argv[1]
        unittest.main(argv=sys.argv[:1])
