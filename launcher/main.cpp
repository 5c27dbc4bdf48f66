// The only place where an ordinary error ends the process.
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "launcher/java_launcher.hpp"
#include "launcher/terminal.hpp"
#include "launcher/workbench/command.hpp"

int main(int argc, char** argv) {
  using namespace minispot;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  try {
    const Command* command = arguments.empty() ? nullptr : find_command(arguments[0]);
    if (command == nullptr) return JLI_Launch(arguments);

    const int status = run_command(*command, {arguments.begin() + 1, arguments.end()});
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw UsageError(format("cannot write the output: {}", std::strerror(errno)));
    }
    return status;
  } catch (const StartupError& error) {
    print_startup_error(error);
    return 1;
  } catch (const UsageError& error) {
    print_error(wrap("minispot: ", error.what()));
    return 2;
  } catch (const std::exception& error) {
    print_error(wrap("minispot: ", error.what()));
    return 1;
  }
}
