// The full program. It runs a command of the workbench, which does not boot, or else boots as the skeleton's
// program does, with rules files and java's late refusals added.
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "flags/support/strings.hpp"
#include "launcher/java.hpp"
#include "launcher/own_options.hpp"
#include "launcher/terminal.hpp"
#include "workbench/all_commands.hpp"
#include "workbench/image_options.hpp"
#include "workbench/late/late_check.hpp"
#include "workbench/rules/rules.hpp"

namespace minispot {

static std::string general_help() {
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
RELEASE is 8 to 11, 17, or 20 to 27, and is 25 unless given. It may name an
update, as in 17.0.3, and have edits, as in 25+g1-everywhere.

Exit status: 0; 1 where java would refuse to start, or a problem is found;
2 for a wrong use of minispot.

Example:
  minispot explain --cpus 2 --memory 1g -- -XX:MaxRAMPercentage=75.0
)";
}

static int run_and_flush(const Command& command, const std::vector<std::string>& arguments) {
  const int status = run_command(command, {arguments.begin() + 1, arguments.end()});
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw UsageError(format("cannot write the output: {}", std::strerror(errno)));
  return status;
}

// Java would take the value of such an option for the main class, and say that it cannot find that.
static void refuse_options_of_commands(const std::vector<std::string>& arguments) {
  for (std::string_view word : arguments) {
    if (!word.starts_with('-')) return;
    if (!take_prefix(word, "--") || word == "help") continue;
    const std::string name(take_until(word, '='));
    if (name == "jdk" || name == "rules")
      throw UsageError(format("--{} must come before java's options", name));
    std::vector<std::string> takers;
    for (const Command* command : commands()) {
      if (takes_option(*command, name)) takers.emplace_back(command->name);
    }
    if (takers.empty()) continue;
    throw UsageError(format(
        "a boot runs on this machine as java would, and does not take --{0}. The commands that do are {1}, "
        "as in `minispot {2} --{0} ...`.",
        name, join(takers, ", "), takers[0]));
  }
}

static int boot(std::vector<std::string> arguments) {
  const OwnOptions own = take_own_options(arguments, {"jdk", "rules"});
  refuse_options_of_commands(arguments);
  JavaVMInitArgs args{.release = chosen_release(own), .environment = Environment::of_this_process()};
  args.environment.image_options = image_options_of(args.release);
  add_late_checks(args);
  if (own.contains("rules")) Rules::attach(Rules::read(own.at("rules")), args);
  return JLI_Launch(std::move(args), arguments, general_help);
}

}  // namespace minispot

int main(int argc, char** argv) {
  using namespace minispot;
  return exit_status_of([&] {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const Command* const command = arguments.empty() ? nullptr : find_command(arguments[0]);
    return command != nullptr ? run_and_flush(*command, arguments) : boot(arguments);
  });
}
