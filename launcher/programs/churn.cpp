#include "flags/diagnostics.hpp"
#include "launcher/programs/programs.hpp"

namespace minispot {

int churn_main(const std::vector<std::string>&) { throw UsageError("this program is not built yet"); }

}  // namespace minispot
