#include "flags/diagnostics.hpp"
#include "launcher/programs/programs.hpp"

namespace minispot {

int idle_main(const std::vector<std::string>&) { throw UsageError("this program is not built yet"); }

}  // namespace minispot
