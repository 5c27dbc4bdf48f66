#include "launcher/help.hpp"

#include "flags/support/text.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/command.hpp"

namespace minispot {

std::string general_help() {
  std::string text = R"(Usage: minispot [--jdk RELEASE] [--rules FILE] [JAVA_OPTION...] [PROGRAM [ARG...]]
       minispot COMMAND [--jdk RELEASE] [MACHINE] [--json] [-- JAVA_OPTION...]

The first form boots for real, as java does. It takes java's options, such as
-Xmx1g, -XX:+PrintFlagsFinal, -XshowSettings:system and -version, and
-Xlog:boot tells the story of the boot. The programs are:
  Idle [SECONDS]             a few threads that run, poll and sleep
  Churn [THREADS] [SECONDS]  allocates and checks linked data

The commands do not boot. Each has its own --help.
)";
  for (const Command* command : commands()) text += format("  {:<9} {}\n", command->name, command->summary);
  return text + R"(
RELEASE is 8, 11, 17, 21 or 25 (the default), with any edits: 25+g1-everywhere.

Exit status: 0; 1 where java would refuse to start, or a problem is found;
2 for a wrong use of minispot.

Example:
  minispot explain --cpus 2 --memory 1g -- -XX:MaxRAMPercentage=75.0
)";
}

std::string log_help() {
  return R"(Usage: -Xlog[:[SELECTIONS][:[OUTPUT][:[DECORATORS][:OPTIONS]]]], or -Xlog:disable

SELECTIONS  TAG[+TAG...][*][=LEVEL], with commas between. Without the star, a
            line must have just those tags.
TAG         boot, startuptime, os, container, thread, gc, init, heap and
            safepoint have lines here. The JDK's other tags are accepted.
LEVEL       off, trace, debug, info (the default), warning, error
OUTPUT      stdout (the default), stderr, or file=PATH with %p, %t and %hn
DECORATORS  time, utctime, uptime, timemillis, uptimemillis, timenanos,
            uptimenanos, hostname, pid, tid, level, tags, or none
OPTIONS     filecount=5,filesize=20m

Example:
  minispot -Xlog:gc*,os+container=trace:stderr:uptime -version
)";
}

void print_version(JavaCommandLine::Version version, const Release& release) {
  if (version == JavaCommandLine::Version::not_asked) return;
  const std::string text =
      format("minispot version \"{}\"\nMinispot 64-Bit VM (JDK {} ergonomics, {} {})\n", MINISPOT_VERSION,
             release.name, release.is_edited ? "an unchecked edit of" : "as in", release.build);
  (version == JavaCommandLine::Version::on_stdout ? print : print_error)(text);
}

}  // namespace minispot
