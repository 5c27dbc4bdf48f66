// Where the boot loader gets its bytes. The JDK's own libjimage and libzip do the reading.
#pragma once

#include "classfile/class_loader_data.hpp"

namespace jvm {

namespace ClassLoader {
// Opens lib/modules, the "image" that holds all the JDK's classes. Throws minispot::BootError.
void initialize();
}  // namespace ClassLoader

struct BootClassFile {
  std::string bytes;
  std::string source;
};

// Looks in a module and its patches, or with no module along -Xbootclasspath/a.
std::optional<BootClassFile> read_boot_class(Symbol name, const ModuleEntry* module);

// Where the boot loader has found the classes of each package so far.
std::map<std::string, std::string> boot_package_sources();

}  // namespace jvm
