#pragma once

#include <string>

namespace minispot {

std::string general_help();
std::string log_help();

}  // namespace minispot
