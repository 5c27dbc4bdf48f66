#include "workbench/workbench.hpp"

#include <boost/program_options.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "flags/support/strings.hpp"
#include "launcher/terminal.hpp"
#include "workbench/command.hpp"
#include "workbench/rules/rules.hpp"

namespace minispot {

int run_workbench(const std::vector<std::string>& arguments) {
  const int status = run_command(*find_command(arguments[0]), {arguments.begin() + 1, arguments.end()});
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
    throw UsageError(format("cannot write the output: {}", std::strerror(errno)));
  return status;
}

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

void take_own_options(std::vector<std::string>& arguments, JavaVMInitArgs& args) try {
  namespace po = boost::program_options;
  po::options_description own;
  own.add_options()("jdk", po::value<std::string>())("rules", po::value<std::string>());

  // The first word that is neither of the two belongs to java, as does all that follows it.
  auto rest = arguments.begin();
  while (rest != arguments.end() && is_own_option(*rest))
    rest += contains(*rest, "=") || rest + 1 == arguments.end() ? 1 : 2;
  po::variables_map given;
  po::store(po::command_line_parser(std::vector(arguments.begin(), rest)).options(own).run(), given);
  arguments.erase(arguments.begin(), rest);

  if (given.contains("jdk")) {
    args.release = Release::named(given["jdk"].as<std::string>());
    print_error(wrap("minispot: ", args.release.caution()));
  }
  if (given.contains("rules")) Rules::attach(Rules::read(given["rules"].as<std::string>()), args);
} catch (const boost::program_options::error& error) {
  throw UsageError(format("{}. See `minispot --help`.", error.what()));
}

}  // namespace minispot
