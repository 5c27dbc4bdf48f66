// minispot either boots as java does, or runs a command of the workbench, which does not boot.
// This is the only place where an ordinary error ends the process.
#include <algorithm>
#include <utility>

#include "launcher/java.hpp"
#include "launcher/terminal.hpp"
#include "workbench/workbench.hpp"

int main(int argc, char** argv) {
  using namespace minispot;
  std::vector<std::string> arguments(argv + 1, argv + argc);
  try {
    const std::string first = arguments.empty() ? "" : arguments[0];
    if (std::ranges::count(command_names, first) != 0) return run_workbench(arguments);

    JavaVMInitArgs args{.environment = Environment::of_this_process()};
    if (is_own_option(first)) take_own_options(arguments, args);
    return JLI_Launch(std::move(args), arguments, general_help);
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
