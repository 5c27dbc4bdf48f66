#include "runtime/api/universe.hpp"

namespace minispot {

void universe_init(const Flags&, const HeapSizes&) {}
void universe_exit() {}

}  // namespace minispot
