// Everything that a VM is created from, apart from the machine.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "flags/flags.hpp"

namespace minispot {

// The environment variables that a JVM reads.
struct Environment {
  static Environment of_this_process();

  std::optional<std::string> get(const std::string& name) const;

  std::map<std::string, std::string> variables;

  // If set, this gives the text of each file of options, for another process whose folder is not ours.
  // It may throw UsageError.
  std::function<std::string(const std::string& path)> option_files;

  // The options that `jlink --add-options` built into the JDK's image.
  std::vector<JavaOption> image_options;
};

// Something that java needs in order to start, but that minispot cannot see.
struct Unchecked {
  JavaOption option;
  std::string condition;  // The rest of the sentence "Java starts only if ...".
};

class Arguments;

struct JavaVMInitArgs {
  Release release;
  std::vector<JavaOption> options;  // For the VM: -Xmx1g, -XX:+UseG1GC, -Dname=value. No main class.
  Environment environment;

  bool owns_process =
      true;  // The default of the flag OwnsProcess, which is off for a VM inside a host program.
  std::vector<const FlagSpec*> own_flags;  // An embedder's.

  // Code that stands on top of the skeleton can take part in the decisions here. Each may throw StartupError.
  using Hook = std::function<void(Arguments&)>;
  Hook check_options;  // Runs once the options are read.
  Hook own_rules;      // Runs once the machine is read too, and before the JDK's rules. See own_rules.cpp.
  Hook check_sizes;    // Runs once the heap has its final sizes.
};

}  // namespace minispot
