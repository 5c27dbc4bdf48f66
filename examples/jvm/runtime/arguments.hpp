// The options that are about Java.
// minispot has read and checked all the options before, and acts on the rest.
#pragma once

#include <map>
#include <minispot/vm.hpp>

#include "runtime/jdk.hpp"

namespace jvm {

struct Arguments {
  // From -ea and -da. The name is that of a class, or of a package and those below it.
  struct AssertionRule {
    std::string name;
    bool is_package, enables;
  };

  void parse(const std::vector<std::string>& options, const minispot::VMFlags& vm_flags);
  bool wants_assertions(const std::string& class_name, bool is_boot_class) const;

  Jdk jdk;
  const minispot::VMFlags* flags = nullptr;
  std::vector<std::string> input;  // For RuntimeMXBean.getInputArguments.
  std::map<std::string, std::string> properties;

  // The folders and jars of --patch-module by the module's name, and those of -Xbootclasspath/a under "".
  std::map<std::string, std::vector<std::string>> boot_paths;

  std::vector<AssertionRule> assertion_rules;
  bool user_assertions = false, system_assertions = false;
  bool enables_preview = false, runs_finalizers = true, verifies_classes = true, shows_hidden_frames = false;
  std::size_t stack_bytes = 0, max_trace_depth = 0, max_metaspace_bytes = 0;

 private:
  void set_default_properties();
  void parse_option(std::string_view option);
  bool parse_module_option(std::string_view option);
  bool parse_assertion_option(std::string_view option);
  void add_boot_paths(const std::string& module, std::string_view paths);

  std::map<std::string, int> _times_given;
};

// They are written during the boot, and only read after that.
inline Arguments& arguments() {
  static auto& all = *new Arguments;
  return all;
}

}  // namespace jvm
