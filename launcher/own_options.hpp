// --jdk and --rules, which come before java's options in a boot.
#pragma once

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

// Removes them from the front of the arguments. Throws UsageError.
JavaVMInitArgs take_own_options(std::vector<std::string>& arguments);

}  // namespace minispot
