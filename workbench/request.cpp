// Apart from command.cpp, because the page has no Boost.
#include "workbench/command.hpp"

namespace minispot {

std::optional<std::string> Request::get(const std::string& name) const {
  return has(name) ? std::optional(options.at(name)) : std::nullopt;
}

std::vector<std::string> Request::all(const std::string& name) const {
  return repeated.contains(name) ? repeated.at(name) : std::vector<std::string>();
}

}  // namespace minispot
