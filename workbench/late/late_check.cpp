#include "workbench/late/late_check.hpp"

#include <sys/stat.h>

#include <cerrno>

#include "runtime/arguments/arguments.hpp"

namespace minispot {

static LateCheck late_check_of(Arguments& arguments) {
  const SystemView& system = arguments.system;
  return {system.flags, system.messages, system.machine, arguments.settings, arguments.unchecked};
}

// Most options of these kinds are flags that minispot only recognises, so a command line with none is quick.
void add_late_checks(JavaVMInitArgs& args) {
  args.check_options = [](Arguments& arguments) {
    if (arguments.system.flags.has_other_flags() || arguments.settings.log)
      check_log_files(late_check_of(arguments));
  };
  args.check_sizes = [](Arguments& arguments) { check_runtime_start(late_check_of(arguments)); };
}

LateCheck::Found LateCheck::look_for(std::string_view path) const {
  if (path.empty()) return Found::nothing;
  if (path == "/dev/null") return Found::device;
  if (!machine.can_look_for(path)) return Found::unseen;
  struct stat status{};
  if (stat(std::string(path).c_str(), &status) != 0) return errno == EACCES ? Found::unseen : Found::nothing;
  return S_ISDIR(status.st_mode) ? Found::folder : S_ISCHR(status.st_mode) ? Found::device : Found::file;
}

LateCheck::Found LateCheck::look_for_folder_of(std::string_view path) const {
  const std::string_view folder = path.substr(0, path.rfind('/') + 1);
  if (folder.empty() || folder == "./" || folder == "/tmp/" || folder == "/dev/") return Found::folder;
  return look_for(folder);
}

// A java that is running has met every condition, and a sweep has no use for them.
void LateCheck::not_checked(const JavaOption& option, const std::string& condition) const {
  if (machine.kind != Machine::Kind::process && flags.recording) unchecked.push_back({option, condition});
}

void LateCheck::passes_over(const JavaOption& option, const Message& words, const std::string& why) const {
  messages.say(words);
  flags.ignore(option, Text("{}", why));
}

}  // namespace minispot
