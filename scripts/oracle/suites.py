"""Random cases. A case is {"jdk", "args", "machine", "env"?, "files"?}; "files" lie in the working folder."""

import random
from typing import Any

from late_suites import LATE_SUITES
from machines import G, M, host, random_container, random_host
from odd_machines import odd_container

Case = dict[str, Any]


def size(rng: random.Random, low: int, high: int) -> str:
    """A size between two byte counts, spelled in one of the ways people do."""
    value = int(low * (high / low) ** rng.random())
    if rng.random() < 0.3:
        value = 1 << value.bit_length() - 1
    units = [(unit, scale) for unit, scale in [("g", G), ("G", G), ("m", M), ("m", M), ("M", M), ("k", 1024), ("", 1)]
             if value >= scale]
    unit, scale = rng.choice(units)
    return f"{value // scale}{unit}"


def percentage(rng: random.Random) -> str:
    return rng.choice(["10.0", "25.0", "33.3", "50.0", "62.5", "75.0", "75", "80.0", "100.0"])


def sizing_options(rng: random.Random) -> list[str]:
    pick = rng.choice
    return [
        *[f"-Xmx{size(rng, 16 * M, 80 * G)}"] * 5,
        *[f"-Xms{size(rng, 8 * M, 4 * G)}"] * 3,
        *[f"-XX:MaxRAMPercentage={percentage(rng)}"] * 3,
        f"-Xmn{size(rng, 4 * M, 2 * G)}",
        f"-XX:InitialHeapSize={size(rng, 8 * M, 2 * G)}",
        f"-XX:MinHeapSize={size(rng, 8 * M, 512 * M)}",
        f"-XX:SoftMaxHeapSize={size(rng, 16 * M, 2 * G)}",
        f"-XX:NewSize={size(rng, 4 * M, G)}",
        f"-XX:MaxNewSize={size(rng, 4 * M, 4 * G)}",
        f"-XX:NewRatio={pick([1, 2, 3, 8])}",
        f"-XX:SurvivorRatio={pick([2, 6, 32])}",
        f"-XX:MaxRAM={size(rng, 64 * M, 300 * G)}",
        f"-XX:MinRAMPercentage={percentage(rng)}",
        f"-XX:InitialRAMPercentage={pick(['0.0', '5.0', '12.5', '50.0'])}",
        f"-XX:{pick(['Max', 'Min', 'Initial'])}RAMFraction={pick([1, 2, 3, 8])}",
        f"-XX:ErgoHeapSizeLimit={size(rng, 64 * M, 8 * G)}",
        f"-XX:ParallelGCThreads={pick([0, 1, 2, 5, 16, 40])}",
        f"-XX:ConcGCThreads={pick([0, 1, 2, 6])}",
        f"-XX:G1HeapRegionSize={pick(['1m', '2m', '3m', '8m', '32m', '64m'])}",
        f"-XX:ActiveProcessorCount={pick([1, 2, 3, 10, 100])}",
        f"-XX:CICompilerCount={pick([1, 2, 5])}",
        f"-XX:{pick('+--')}UseCompressedOops",
        f"-XX:ObjectAlignmentInBytes={pick([8, 16, 32])}",
        f"-XX:+{pick(['Always', 'Never'])}ActAsServerClassMachine",
        pick(["-XX:-TieredCompilation", "-XX:TieredStopAtLevel=1", "-Xint"]),
        f"-Xss{pick(['256k', '512k', '1m', '8M'])}",
    ]


def some(rng: random.Random, options: list[str], counts: list[int]) -> list[str]:
    return list(dict.fromkeys(rng.sample(options, rng.choice(counts))))


def machines(rng: random.Random, jdk: int) -> Case:
    """Hosts and containers, with at most one option."""
    options = ["-XX:-UseContainerSupport", "-XX:ActiveProcessorCount=3", "-XX:MaxRAMPercentage=75.0",
               "-XX:+UseContainerCpuShares", "-XX:-PreferContainerQuotaForCPUCount"]
    machine = random_container(rng) if rng.random() < 0.8 else random_host(rng)
    return {"machine": machine, "args": some(rng, options, [0, 0, 0, 1])}


def sizing(rng: random.Random, jdk: int) -> Case:
    """Heap and thread options under Serial, Parallel, G1 or the default collector."""
    collector = rng.choice(["", "", "-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC"]).split()
    machine = rng.choice([random_container, random_host])(rng, 300 * G)
    return {"machine": machine, "args": collector + some(rng, sizing_options(rng), [1, 1, 2, 2, 3, 4])}


def collectors(rng: random.Random, jdk: int) -> Case:
    """Z, Shenandoah, Epsilon and CMS. Small machines, since Z really commits its initial heap."""
    names = {8: ["ConcMarkSweep"], 11: ["ConcMarkSweep", "Z", "Epsilon"]}.get(jdk, ["Z", "Z", "Shenandoah", "Epsilon"])
    name = rng.choice(names)
    args = ["-XX:+UnlockExperimentalVMOptions"] * (name == "Epsilon" or (name, jdk) == ("Z", 11))
    args += [f"-XX:+Use{name}GC"] + ["-XX:+ZGenerational"] * ((name, jdk) == ("Z", 21) and rng.random() < 0.5)
    options = [f"-Xmx{size(rng, 64 * M, 40 * G)}", f"-Xms{size(rng, 16 * M, 256 * M)}",
               f"-XX:MaxRAMPercentage={percentage(rng)}", "-XX:ParallelGCThreads=6", "-XX:ConcGCThreads=2"]
    return {"machine": random_container(rng, 16 * G), "args": args + some(rng, options, [0, 1, 2])}


ODD_OPTIONS = """
-Xmx1.5g -Xmx512mb -Xmx512Mi -Xmx -Xmx0 -Xmx512 -Xmx1k -Xmx1m -Xmx=1g -Xmx-1g -Xmx0x20000000 -Xmx99999999999t -xmx1g
-mx300m -ms64m -ss512k -Xms0 -Xms1k -Xmsfoo -Xmn0 -Xss1k -Xss100k -Xss2g -Xss1000001 -Xss0 -Xfoo -server -Dapp.mode=prod
-XX:MaxHeapSize=1G -XX:MaxHeapSize -XX:+MaxHeapSize -XX:MaxHeapSize=-1 -XX:MaxHeapSize= -XX:maxheapsize=1g
-XX:MaxRAMPercentage=101.0 -XX:MaxRAMPercentage=75% -XX:MaxRAMPercentage=75,5 -XX:MaxRAMPercentage=.5
-XX:MaxRamPercentage=75.0 -XX:MaxRAMFraction=0 -XX:UseG1GC -XX:UseG1GC=true -XX:+UseG1Gc -XX:+NoSuchFlag -XX:-UseG1GC
-XX:+UseSerialGC -XX:+UseG1GC -XX:+UseParallelGC -XX:+UseParallelOldGC -XX:+UseEpsilonGC
-XX:+IgnoreUnrecognizedVMOptions
-XX:+UnlockExperimentalVMOptions -XX:+UnlockDiagnosticVMOptions -XX:+UseCpuAllocPath -XX:G1NewSizePercent=30
-XX:MaxPermSize=256m -XX:+UseCGroupMemoryLimitForHeap -XX:+UseMembar -XX:-UseBiasedLocking -XX:ParallelGCThreads=-2
-XX:ParallelGCThreads=1k -XX:ActiveProcessorCount=0 -XX:ActiveProcessorCount=1.5 -XX:ThreadStackSize=2048
-XX:ObjectAlignmentInBytes=12 -XX:MaxGCPauseMillis=50 -XX:MaxTenuringThreshold=99 -XX:MinHeapFreeRatio=90
-XX:+HeapDumpOnOutOfMemoryError -XX:HeapDumpPath=dumps -XX:+ExitOnOutOfMemoryError -XX:+UseNUMA -XX:-MaxFDLimit
""".split()


def syntax(rng: random.Random, jdk: int) -> Case:
    """Odd and wrong options, and every place that options can come from."""
    case: Case = {"machine": random_host(rng, 16 * G), "args": some(rng, ODD_OPTIONS, [0, 1, 1, 1, 2]),
                  "env": {}, "files": {}}
    sources = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "argfile", "VMOptionsFile", "Flags", "args"]
    for source in rng.sample(sources, rng.choice([0, 0, 1, 2, 3])):
        options = rng.sample([f"-XX:MaxHeapSize={size(rng, 300 * M, 2 * G)}",
                              f"-XX:ParallelGCThreads={rng.randint(1, 9)}",
                              f"-XX:InitialHeapSize={size(rng, 16 * M, 128 * M)}", "-XX:+UseParallelGC"], 2)
        quote, line_end = rng.choice(["", "", '"', "'"]), rng.choice(["\n", "\n", "\r\n"])
        quoted = [quote + option + quote for option in options]
        if source == "args":
            case["args"] += options
        elif source == "argfile":
            case["files"]["jvm.args"] = line_end.join(["# sizes", *quoted, ""])
            case["args"].insert(0, "@jvm.args")
        elif source == "VMOptionsFile":
            case["files"]["jvm.options"] = line_end.join(quoted)
            case["args"].append("-XX:VMOptionsFile=jvm.options")
        elif source == "Flags":
            case["files"]["jvm.flags"] = line_end.join(["# sizes", *[option[4:] for option in options], ""])
            case["args"].append("-XX:Flags=jvm.flags")
        else:
            case["env"][source] = rng.choice([" ", "  ", "\t", "\n"]).join(quoted)
    return case


def containers(rng: random.Random, jdk: int) -> Case:
    """Cgroup layouts that have tripped the JDK up."""
    return {"machine": odd_container(rng), "args": some(rng, ["-XX:+UseContainerCpuShares"], [0, 0, 0, 0, 1])}


def rare_options(rng: random.Random) -> list[str]:
    """The modelled flags that the other suites leave alone."""
    pick = rng.choice
    return [
        f"-XX:OldSize={size(rng, M, G)}", f"-XX:MinHeapDeltaBytes={size(rng, 1024, 8 * M)}",
        f"-XX:HeapBaseMinAddress={pick(['1g', '4g', '31g'])}", "-XX:+AggressiveHeap", "-XX:+UseParNewGC",
        f"-XX:{pick('+-')}UseParallelOldGC", "-XX:+UseConcMarkSweepGC", "-XX:+UseZGC", "-XX:+UseShenandoahGC",
        f"-XX:GCCardSizeInBytes={pick([128, 1024])}", f"-XX:{pick('+-')}UseDynamicNumberOfGCThreads",
        f"-XX:{pick('+-')}CICompilerCountPerCPU", f"-XX:TieredStopAtLevel={pick([0, 2, 3, 4])}", "-Xcomp",
        "-XX:+TieredCompilation", f"-XX:ReservedCodeCacheSize={pick(['4m', '10m', '64m', '512m'])}",
        f"-XX:G1ConcRefinementThreads={pick([0, 3])}", f"-XX:G1MaxNewSizePercent={pick([20, 90])}", "-XX:+UseNUMA",
        "-XX:+UseLargePages", "-XX:+UseTransparentHugePages", f"-XX:MaxTenuringThreshold={pick([0, 1, 15])}",
        f"-XX:StackShadowPages={pick([10, 50])}", f"-XX:VMThreadStackSize={pick([0, 32, 256])}", "-Xrs",
        f"-XX:{pick('+-')}UsePerfData", "-XX:ThreadPriorityPolicy=1", "-XX:+UseCGroupMemoryLimitForHeap",
        f"-XX:-Use{pick(['G1', 'Serial', 'Parallel'])}GC", f"-Xss{pick(['136k', '200k', '230k'])}",
        f"-Xmx{size(rng, 30 * G, 34 * G)}", f"-Xmx{size(rng, 4 * M, 20 * M)}",
    ]


def rare(rng: random.Random, jdk: int) -> Case:
    """Seldom-used options, mixed with the usual ones."""
    case = sizing(rng, jdk)
    args = case["args"][:2] + some(rng, rare_options(rng), [1, 1, 2])
    if {"-XX:+UseZGC", "-XX:+UseShenandoahGC", "-XX:+UseConcMarkSweepGC"} & set(args):
        case["machine"] = random_container(rng, 16 * G)
        args = [arg for arg in args if arg not in ("-XX:+UseSerialGC", "-XX:+UseParallelGC", "-XX:+UseG1GC")]
    return case | {"args": ["-XX:+UnlockExperimentalVMOptions", "-XX:+UnlockDiagnosticVMOptions", *args]}


def ulimit(rng: random.Random, jdk: int) -> Case:
    """Sizing under a limit on the address space."""
    case = rng.choice([sizing, sizing, collectors])(rng, jdk)
    limits = host(1, G, address_space=rng.choice([2, 4, 9, 40, 70, 200]) * G)["proc/self/limits"]
    return case | {"machine": case["machine"] | {"proc/self/limits": limits}}


def memory(rng: random.Random, jdk: int) -> Case:
    """What a JVM takes beside its heap: code cache, metaspace, direct memory, and the collectors' goals."""
    pick = rng.choice
    options = [
        *[f"-XX:ReservedCodeCacheSize={size(rng, 2 * M, 3 * G)}"] * 3,
        *[f"-XX:MaxMetaspaceSize={size(rng, 32 * M, 4 * G)}"] * 3,
        f"-XX:InitialCodeCacheSize={size(rng, M, 128 * M)}",
        f"-XX:{pick('+-')}SegmentedCodeCache",
        f"-XX:{pick(['NonNMethod', 'Profiled', 'NonProfiled'])}CodeHeapSize={size(rng, 8 * M, 256 * M)}",
        f"-XX:MetaspaceSize={size(rng, 8 * M, 512 * M)}",
        f"-XX:CompressedClassSpaceSize={size(rng, 16 * M, 3 * G)}",
        f"-XX:MaxDirectMemorySize={size(rng, 8 * M, 16 * G)}",
        f"-XX:{pick('+-')}UseCompressedClassPointers",
        "-XX:+UseCompactObjectHeaders" if jdk >= 25 else "-XX:-UseCompressedOops",
        f"-XX:MaxGCPauseMillis={pick([1, 50, 500])}",
        f"-XX:GCTimeRatio={pick([4, 19])}",
        f"-XX:MaxTenuringThreshold={pick([0, 1, 15])}",
        f"-XX:CICompilerCount={pick([2, 12, 40])}",
        pick(["-XX:-TieredCompilation", "-XX:TieredStopAtLevel=1", "-Xint"]),
        f"-Xmx{size(rng, 64 * M, 80 * G)}",
    ]
    collectors: list[list[str]] = [[], [], ["-XX:+UseSerialGC"], ["-XX:+UseParallelGC"], ["-XX:+UseG1GC"]]
    collector = pick(collectors)
    return {"machine": random_container(rng, 300 * G), "args": collector + some(rng, options, [1, 1, 2, 3])}


SUITES = {suite.__name__: suite
          for suite in (machines, sizing, collectors, syntax, memory, containers, rare, ulimit)} | LATE_SUITES


def generate(suite: str, seed: str, number: int, jdk: int) -> Case:
    name = f"{suite}-{seed}-{number}-jdk{jdk}"
    return {"name": name, "jdk": str(jdk), **SUITES[suite](random.Random(name), jdk)}
