// The skeleton's program, which boots as java does.
// Where the workbench is built, its main takes this one's place.
#include "launcher/java.hpp"
#include "launcher/own_options.hpp"
#include "launcher/terminal.hpp"

static std::string usage() {
  return R"(Usage: minispot [--jdk RELEASE] [JAVA_OPTION...] [PROGRAM [ARG...]]

This boots as java does. It takes java's options, such as -Xmx1g,
-XX:+PrintFlagsFinal, -XshowSettings:system and -version, and -Xlog:boot tells
the story of the boot. RELEASE is a JDK from 8 to 27, such as 17 or 17.0.3, and
is 25 unless given. The programs are:
  Idle [SECONDS]             a few threads that run, poll and sleep
  Churn [THREADS] [SECONDS]  allocates and checks linked data
)";
}

int main(int argc, char** argv) {
  using namespace minispot;
  return exit_status_of([&] {
    std::vector<std::string> arguments(argv + 1, argv + argc);
    const Release release = chosen_release(take_own_options(arguments, {"jdk"}));
    return JLI_Launch({.release = release, .environment = Environment::of_this_process()}, arguments, usage);
  });
}
