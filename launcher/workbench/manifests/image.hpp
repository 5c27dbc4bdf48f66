// What an image's name and tag tell of the java in it.
#pragma once

#include <string>

namespace minispot {

struct Image {
  static Image named(std::string_view reference);

  enum class Holds { unknown, hotspot, another_vm, no_java };
  Holds holds = Holds::unknown;
  std::string version;     // "17", "17.0.3" or "8u332". Empty if the tag does not say.
  bool is_frozen = false;  // Its maker has stopped updating it, so "17" may be an early 17.
};

}  // namespace minispot
