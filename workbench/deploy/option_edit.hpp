// A change to java's options, as a remedy proposes it and a search tries it.
#pragma once

#include "workbench/what_if.hpp"

namespace minispot {

struct OptionEdit {
  std::vector<std::string> remove;
  std::vector<std::string> add;

  bool empty() const { return remove.empty() && add.empty(); }

  // "Replace -Xmx2g with -Xmx768m", "Pass -Xmx768m" or "Remove -Xmx2g".
  std::string sentence() const;

  // The one edit that does what this and then `next` do.
  OptionEdit then(const OptionEdit& next) const;

  WhatIf applied_to(const WhatIf& what_if) const;
};

// Makes the heap's maximum `size`, and lowers whatever the user gave that could not then stay.
OptionEdit resize_heap(const Prediction& prediction, std::uint64_t size);

// As java's options spell it: "768m", "31g".
std::string java_size(std::uint64_t bytes);

}  // namespace minispot
