// Java refuses some options only late in its boot, in parts that minispot does not have. The checks here
// give the same answers without loading anything.
//
// Some answers depend on a file or a module. Where that cannot be seen, the check says so and does not guess.
#pragma once

#include "os/machine/machine.hpp"
#include "runtime/arguments/option_parser.hpp"

namespace minispot {

// Makes a boot or a prediction with these arguments run the checks.
void add_late_checks(JavaVMInitArgs& args);

struct LateCheck {
  enum class Found { unseen, nothing, file, folder, device };

  Found look_for(std::string_view path) const;

  // For a file that java is to write. The working folder and /tmp are taken to be there.
  Found look_for_folder_of(std::string_view path) const;

  // `condition` completes "Java starts only if ...".
  void not_checked(const JavaOption& option, const std::string& condition) const;

  // Java starts, but says `words` and does without the option.
  void passes_over(const JavaOption& option, const Message& words, const std::string& why) const;

  Flags& flags;
  const Messages& messages;
  const Machine& machine;
  VMSettings& settings;
  std::vector<Unchecked>& unchecked;
};

inline std::string came_from(const JavaOption& option) {
  return format("{} came from {}.", option.text, option.source);
}

// Each is in the file of its kind, and throws StartupError.
void check_log_files(const LateCheck& check);
void check_class_sharing(const LateCheck& check);
void check_runtime_start(const LateCheck& check);
void check_module_options(const LateCheck& check);
void check_flight_recorder(const LateCheck& check);

}  // namespace minispot
