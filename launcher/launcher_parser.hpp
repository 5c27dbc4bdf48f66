// The parser behind parse_java_command_line, as JDK 25's launcher has it.
#pragma once

#include <algorithm>
#include <memory>

#include "launcher/java_command_line.hpp"
#include "launcher/launcher_words.hpp"

namespace minispot {

class LauncherParser {
 public:
  explicit LauncherParser(Flags& flags) : _flags(flags) {}
  virtual ~LauncherParser() = default;
  static std::unique_ptr<LauncherParser> for_other_release(Flags& flags);

  JavaCommandLine parse(const std::vector<std::string>& arguments, const Environment& environment);

 protected:
  static constexpr const char* options_variable = "JDK_JAVA_OPTIONS";
  static bool is_one_of(std::string_view word, std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, word) != names.end();
  }

  virtual bool may_be_its_own(std::string_view) const { return true; }
  bool parse_option_that_ends_launch(const std::string& text);
  void pass_on(const JavaOption& option);
  void take_main();

  // In launcher_options.cpp.
  virtual void add_variable(const std::string& text);
  static void refuse_if_it_ends_options(const JavaOption& option);
  bool parse_launcher_option(const JavaOption& option);
  bool parse_module_option(const JavaOption& option);
  virtual std::string take_value(std::string_view option, const char* what);

  Flags& _flags;
  LauncherWords _words;
  JavaCommandLine _line;
};

}  // namespace minispot
