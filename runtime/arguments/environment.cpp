#include <cstdlib>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

Environment Environment::of_this_process() {
  Environment environment;
  for (const char* name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "_JAVA_SR_SIGNUM"}) {
    // A set-user-id program must not take options from whoever runs it.
    if (const char* value = secure_getenv(name)) environment.variables[name] = value;
  }
  return environment;
}

std::optional<std::string> Environment::get(const std::string& name) const {
  const auto found = variables.find(name);
  return found == variables.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace minispot
