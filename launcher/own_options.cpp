#include "launcher/own_options.hpp"

#include "launcher/terminal.hpp"
#include "launcher/workbench/rules/rules.hpp"

namespace minispot {

// Either "--name VALUE" or "--name=VALUE".
static std::optional<std::string> take_own_option(std::vector<std::string>& arguments,
                                                  const std::string& name, const char* needs) {
  if (arguments.empty() || (arguments[0] != name && !arguments[0].starts_with(name + '=')))
    return std::nullopt;
  const bool is_joined = arguments[0] != name;
  if (!is_joined && arguments.size() < 2) throw UsageError(format("{} needs {}", name, needs));
  std::string value = is_joined ? arguments[0].substr(name.size() + 1) : arguments[1];
  arguments.erase(arguments.begin(), arguments.begin() + (is_joined ? 1 : 2));
  return value;
}

JavaVMInitArgs take_own_options(std::vector<std::string>& arguments) {
  std::optional<std::string> rules = take_own_option(arguments, "--rules", "a file");
  const std::optional<std::string> jdk =
      take_own_option(arguments, "--jdk", "a release, such as 17 or 17.0.3");
  if (!rules) rules = take_own_option(arguments, "--rules", "a file");

  JavaVMInitArgs args{.release = jdk ? Release::named(*jdk) : Release(),
                      .environment = Environment::of_this_process()};
  if (const std::string caution = jdk ? args.release.caution() : ""; !caution.empty())
    print_error(wrap("minispot: ", caution));
  if (rules) Rules::attach(Rules::read(*rules), args);
  return args;
}

}  // namespace minispot
