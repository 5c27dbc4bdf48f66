// `--rules FILE`: ergonomics without a compiler. docs/rules.md describes the file.
#pragma once

#include <memory>

#include "runtime/arguments/java_vm_init_args.hpp"
#include "workbench/rules/expression.hpp"

namespace minispot {

class Rules {
 public:
  static constexpr std::size_t max_file_size = 256 * K;
  static constexpr std::size_t max_rules = 1000;
  static constexpr const char* in_the_record = "rules file";  // Where a decision otherwise names a function.

  // Throws UsageError, with the line and column.
  static std::shared_ptr<const Rules> read(const std::string& path);
  static std::shared_ptr<const Rules> parse(const std::string& path, std::string text);

  // The VM will run `rules` before its own. No JDK vouches for the result, and the release's name says so.
  static void attach(const std::shared_ptr<const Rules>& rules, JavaVMInitArgs& args);

  // The rule at "FILE:LINE", as it was written. Empty if there is none.
  std::string text_at(std::string_view place) const;

  struct Rule {
    enum class Target { flag, default_of_flag, collector, own_name };

    Target target;
    std::string name;
    Expression value;
    int line;
    std::string text;
  };

 private:
  // In apply_rules.cpp.
  friend class RuleRunner;
  void apply(Arguments& arguments) const;

  [[noreturn]] void fail(int line, const RuleMistake& mistake) const;

  std::string _path;
  std::vector<Rule> _rules;
};

// What a rule can ask of the machine and the release.
inline constexpr std::string_view rule_facts[] = {"memory",    "processors", "container", "host_memory",
                                                  "host_cpus", "host_cores", "jdk",       "update",
                                                  "collector", "cpu_quota"};

}  // namespace minispot
