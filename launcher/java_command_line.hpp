// The java launcher's share of a command line: it keeps its own options, passes the rest to the VM,
// and stops at the main class.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "flags/messages.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

struct JavaCommandLine {
  enum class Version { not_asked, on_stderr, on_stdout };

  std::vector<JavaOption> vm_options;
  std::optional<JavaOption> main;  // The main class, jar, module or source file.
  bool main_is_class = true;
  std::vector<std::string> program_arguments;

  Version version = Version::not_asked;
  bool wants_help = false;
  bool runs_main = true;
  std::optional<std::string> show_settings;  // What follows -XshowSettings: "", "vm", "system" and so on.

  bool asks_for(std::string_view vm_option) const;
};

// Records in `flags` what it ignores, and throws StartupError where that release's launcher gives up.
JavaCommandLine parse_java_command_line(const std::vector<std::string>& words, const Environment& environment,
                                        Flags& flags, const Messages& messages);

// What java says when there is no such main class.
StartupError main_class_not_found(const JavaOption& main, const std::string& remedy);

}  // namespace minispot
