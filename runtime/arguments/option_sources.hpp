// Gathering the VM's options from every place that they can come from.
#pragma once

#include "runtime/arguments/option_files.hpp"

namespace minispot {

struct OptionGroup {
  const std::vector<JavaOption>& options() const { return as_given != nullptr ? *as_given : gathered; }

  Origin origin;
  std::vector<JavaOption> gathered;
  const std::vector<JavaOption>* as_given = nullptr;  // Spares a copy of what may be millions.
};

// In the order in which they apply, so that later ones win: the -XX:Flags file, JAVA_TOOL_OPTIONS,
// the command line, _JAVA_OPTIONS. Each -XX:VMOptionsFile is replaced by what it holds.
// The result may refer to `args`.
std::vector<OptionGroup> gather_options(const JavaVMInitArgs& args, Flags& flags);

class OptionSources {
 public:
  explicit OptionSources(Flags& flags) : _flags(flags) {}
  virtual ~OptionSources() = default;
  std::vector<OptionGroup> gather(const JavaVMInitArgs& args);
  static std::vector<OptionGroup> gather_for_other_release(const JavaVMInitArgs& args, Flags& flags);

 protected:
  virtual std::vector<JavaOption> options_of_variable(const std::string& name, const std::string& text);
  virtual void expand(std::vector<JavaOption>& options, const char* container) {
    expand_options_file(options, container);
  }

  Flags& _flags;
};

}  // namespace minispot
