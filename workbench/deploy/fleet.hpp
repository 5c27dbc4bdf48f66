// `sweep --file FOLDER --summary`: how many of a fleet's containers a release or a rule changes.
#pragma once

#include "workbench/deploy/manifests/manifests.hpp"

namespace minispot {

// Returns the exit status. Throws UsageError.
int print_fleet_summary(const Request& request, const Manifests& manifests);

}  // namespace minispot
