"""Random cases for the options that java acts on late in its boot: modules, sharing, recordings and log files.

Most options here are written rightly, with a mistake that people really make in about one of three.
"""

import random
from typing import Any

from machines import G, host

Case = dict[str, Any]


def case_with(args: list[str]) -> Case:
    return {"machine": host(2, 2 * G), "args": args, "files": {"logs/old": "", "plain": "text"}}


def mostly(rng: random.Random, right: str, wrong: str) -> str:
    return rng.choice((right if rng.random() < 0.8 else wrong).split())


def modules(rng: random.Random, jdk: int) -> Case:
    """Module options, with the names that came and went."""
    def module() -> str:
        return mostly(rng, "java.sql java.se java.xml jdk.unsupported jdk.hotspot.agent jdk.incubator.vector",
                      "java.xml.bind java.activation java.corba jdk.incubator.foreign jdk.scripting.nashorn "
                      "javafx.base")

    def grant() -> str:
        source = mostly(rng, "java.base/java.lang java.base/sun.nio.ch java.desktop/java.awt.font java.base/sun.misc "
                        "jdk.compiler/com.sun.tools.javac.api java.base/jdk.internal.access "
                        "java.base/java.lang.foreign",
                        f"java.base java.lang java.base/java/lang java.base/java.lang.* {module()}/a.b /java.lang")
        return source + mostly(rng, "=ALL-UNNAMED", f"= =ALL_UNNAMED =, ={module()} =ALL-UNNAMED,{module()} ,")

    options = [*[("--add-opens", grant())] * 2, ("--add-opens", grant()), ("--add-exports", grant()),
               ("--add-modules", module()), ("--add-modules", f"{module()},{rng.choice(['ALL-SYSTEM', module()])}"),
               ("--add-reads", mostly(rng, f"{module()}=ALL-UNNAMED java.sql={module()}", "java.sql =java.sql")),
               ("--patch-module", mostly(rng, f"{module()}=logs", "java.sql java.sql=")),
               ("--enable-native-access", mostly(rng, "ALL-UNNAMED", f"ALL_UNNAMED {module()}")),
               ("--module-path", rng.choice(["logs", "absent"])),
               ("--limit-modules", mostly(rng, "java.se", "java.xml.bind"))]
    args = []
    for name, value in rng.sample(options, rng.choice([1, 1, 2])):
        args += [name, value] if rng.random() < 0.4 else [f"{name}={value}"]
    modes = ["--illegal-access=permit", "--illegal-access=allow", "--illegal-native-access=permit", "--add-reads=",
             "--sun-misc-unsafe-memory-access=allow", "--sun-misc-unsafe-memory-access=permit", "--add-exports=",
             "--patch-module=", "--upgrade-module-path=", "-Djdk.module.addopens.0=a", "-Djdk.module.showAll=true"]
    return case_with([rng.choice(modes)] if rng.random() < 0.2 else args)


def sharing(rng: random.Random, jdk: int) -> Case:
    """Class-data sharing and the AOT cache. No archive that a case names exists."""
    options = [f"-Xshare:{rng.choice(['on', 'on', 'off', 'auto'])}",
               f"-XX:SharedArchiveFile={mostly(rng, 'a.jsa', 'a:b a:b:c a: :b b.jsa')}",
               rng.choice(["--limit-modules=java.base", "-XX:ObjectAlignmentInBytes=16",
                           "-XX:DumpLoadedClassList=list"])]
    options += ["-XX:ArchiveClassesAtExit=b.jsa", "-XX:+RecordDynamicDumpInfo"] * (jdk >= 17)
    options += ["-XX:+AutoCreateSharedArchive"] * (jdk >= 17)
    if jdk >= 24 and rng.random() < 0.6:
        options = [f"-XX:AOTMode={mostly(rng, 'on off auto create', 'true ON')}", "-XX:AOTConfiguration=a.conf",
                   f"-XX:AOTCache={mostly(rng, 'a.aot', 'a:b')}", rng.choice([*options, "-XX:AOTCacheOutput=%p%p"])]
    return case_with(rng.sample(options, rng.choice([1, 2, 2, 3])))


def recording(rng: random.Random, jdk: int) -> Case:
    """The flight recorder's two options."""
    def items(choices: list[str]) -> str:
        return rng.choice("=:") + ",".join(rng.sample(choices, rng.choice([1, 2])))

    one = items([f"duration={mostly(rng, '60s 5m 1h', '60 1min 500ms 1.5h')}", f"delay={mostly(rng, '20s', '20 s')}",
                 f"filename={mostly(rng, 'a.jfr logs/a.jfr logs', 'absent/a.jfr')}",
                 f"maxsize={mostly(rng, '100m 1G 0', '1GB 1Gi big -1')}", f"name={mostly(rng, 'app', '1 a,name=b')}",
                 f"settings={mostly(rng, 'default profile none', 'absent.jfc')}",
                 f"dumponexit={mostly(rng, 'true false', 'TRUE yes')}",
                 mostly(rng, "disk=true maxage=1d path-to-gc-roots=true",
                        "compress=true fileName=a.jfr dumponexits=true flush-interval=1s,disk=false")])
    recorder = items([f"stackdepth={mostly(rng, '128', 'deep')}", f"maxchunksize={mostly(rng, '2m', '12')}",
                      f"memorysize={mostly(rng, '20m', '512k')}",
                      mostly(rng, "repository=logs retransform=true",
                             "defaultrecording=true dumponexitpath=a loglevel=info preserve-repository=true depth=1")])
    switched = ["-XX:StartFlightRecording", rng.choice(["-XX:+FlightRecorder", "-XX:-FlightRecorder"])]
    forms = [[f"-XX:StartFlightRecording{one}"]] * 4 + [[f"-XX:FlightRecorderOptions{recorder}"]] * 2 + [switched]
    return case_with(rng.choice(forms))


def logs(rng: random.Random, jdk: int) -> Case:
    """The names of GC logs, in both spellings."""
    name = mostly(rng, "gc.log logs/gc-%t.log gc-%p-%t.log absent/gc.log logs gc-10:30.log",
                  "plain/gc.log /dev/null gc-%t-%t.log gc.log:time:filecount=5 file=gc.log")
    if jdk > 8 and rng.random() < 0.5:
        return case_with([f"-Xlog:gc*:{rng.choice(['', 'file='])}{name}{rng.choice(['', ':time', '::filecount=0'])}"])
    others = ["-Xloggc:last.log", "-XX:+UseGCLogFileRotation", "-XX:NumberOfGCLogFiles=5", "-XX:GCLogFileSize=100"]
    return case_with([f"-Xloggc:{name}", *rng.sample(others, rng.choice([0, 1, 3]) if jdk == 8 else 0)])


LATE_SUITES = {suite.__name__: suite for suite in (modules, sharing, recording, logs)}
