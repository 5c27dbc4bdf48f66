// The options that `jlink --add-options` builds into a JDK.
// They lie in its file lib/modules, called the image.
#pragma once

#include <string>
#include <vector>

#include "flags/releases/release.hpp"
#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

// The text of the options in this image, which is empty for most. Where they cannot be read, this says so on
// stderr. `shown` is what the user calls the image.
std::string options_in_image(const std::string& path, const std::string& shown);

std::vector<JavaOption> split_image_options(const std::string& text);

// The options of the JDK whose folder named this release, if one did.
std::vector<JavaOption> image_options_of(const Release& release);

}  // namespace minispot
