// What is uncertain about an update that no JDK has vouched for.
#pragma once

#include "workbench/what_if.hpp"

namespace minispot {

// The behaviours in which the builds on either side of the update differ.
std::vector<const Behaviour*> uncertain_behaviours(const Release& release);

// One line. Empty if every way in which the update may behave gives the same answer to this request.
std::string caution_for(const Release& release, const Request& request, const Machine& machine);

}  // namespace minispot
