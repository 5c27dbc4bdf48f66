// `--rules FILE`: this JVM runs under a prototype of HotSpot's ergonomics, which docs/rules.md describes.
#pragma once

#include <string>
#include <vector>

namespace jvm {

// The options that give this JDK the values of the rules, on this machine and with these words after them.
// The program `minispot` works them out. Throws std::runtime_error if it cannot, after it has said why.
std::vector<std::string> options_for_rules(const std::string& rules, const std::string& jdk_home,
                                           const std::vector<char*>& words);

}  // namespace jvm
