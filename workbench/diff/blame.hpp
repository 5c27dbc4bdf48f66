// Finds the rules behind a difference between releases, by experiment: it switches each behaviour in which
// two neighbours differ, and sees which values move.
#pragma once

#include "workbench/what_if.hpp"

namespace minispot {

class Blame {
 public:
  // One prediction for each contender. They must outlive this.
  Blame(const Request& request, const std::vector<WhatIf>& contenders, const Machine& machine,
        const std::vector<Prediction>& predictions);

  // For a flag or a fact: behaviours by name, the lines of a rules file, or else "the flag table".
  std::vector<std::string> rules_for(std::string_view name) const;

 private:
  struct Trial {
    const Behaviour* behaviour;
    std::size_t switched;   // The release that had the behaviour switched.
    std::size_t neighbour;  // The one that it then shares that with.
    Prediction prediction;
  };

  std::vector<std::string> rules_between(std::size_t earlier, std::size_t later, std::string_view name) const;

  const std::vector<WhatIf>& _contenders;
  const std::vector<Prediction>& _predictions;
  std::vector<Trial> _trials;
};

// The facts, then the flags, whose values are not the same everywhere.
// A flag that some release lacks counts only if something set it in another.
std::vector<std::string_view> differing_names(const std::vector<Prediction>& predictions);

// For one of Blame's rules: what a behaviour means, with the fix that brought it and the updates that have
// it; or a line of a rules file.
std::string meaning_of(const std::string& rule, const Request& request);

}  // namespace minispot
