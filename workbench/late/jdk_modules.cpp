#include "workbench/late/jdk_modules.hpp"

#include <map>

#include "flags/releases/version.hpp"
#include "flags/support/strings.hpp"

namespace minispot {

namespace {

// Each line is: MODULE FIRST_RELEASE LAST_RELEASE KIND WORD... One text needs no work from the loader.
constexpr char module_lines[] =
#include "workbench/late/jdk_modules.inc"
    ;

using ModulesByRelease = std::map<int, std::map<std::string_view, JdkModule>>;

ModulesByRelease read_modules() {
  ModulesByRelease modules;
  for (std::string_view line : split(module_lines, '\n')) {
    const std::string_view name = take_word(line);
    const int first = *parse_number<int>(take_word(line));
    const int last = *parse_number<int>(take_word(line));
    const std::string_view kind = take_word(line);
    const std::vector<std::string_view> words = split(trim(line), ' ');
    for (int feature = first; feature <= last; feature++) {
      JdkModule& module = modules[feature][name];
      module.name = name;
      if (kind == "default") module.is_resolved_by_default = true;
      std::vector<std::string_view>& list = kind == "requires" ? module.requirements : module.packages;
      list.insert(list.end(), words.begin(), words.end());
    }
  }
  return modules;
}

// Never freed, since threads may still run during exit().
const ModulesByRelease& modules_by_release() {
  static const auto& modules = *new ModulesByRelease(read_modules());
  return modules;
}

}  // namespace

const JdkModule* JdkModule::find(std::string_view name, Jdk jdk) {
  const auto release = modules_by_release().find(Version::of(jdk).feature);
  if (release == modules_by_release().end() || !release->second.contains(name)) return nullptr;
  return &release->second.at(name);
}

std::vector<const JdkModule*> JdkModule::all(Jdk jdk) {
  std::vector<const JdkModule*> found;
  for (const auto& [name, module] : modules_by_release().at(Version::of(jdk).feature))
    found.push_back(&module);
  return found;
}

Updates JdkModule::releases_with(std::string_view name) {
  Updates holders;
  for (const auto& [feature, modules] : modules_by_release()) {
    if (modules.contains(name)) holders = holders | Updates::line_of(Version{feature, 0});
  }
  return holders;
}

}  // namespace minispot
