// The record of decisions, by subject. It knows no rule itself, so it cannot drift from the code.
#pragma once

#include "runtime/arguments/prediction.hpp"

namespace minispot {

// The subjects that are no flags, and can be asked about.
inline constexpr std::string_view facts[] = {fact::container, fact::processors, fact::memory,
                                             fact::collector};

bool is_fact(std::string_view subject);

// The fact or the flag that a user means, in any case. Throws UsageError.
std::string_view subject_named(std::string_view name, const Release& release);

class Explanation {
 public:
  explicit Explanation(const Prediction& prediction);  // The prediction must outlive this.

  const std::vector<const Decision*>& steps(std::string_view subject) const;
  std::string why_no_steps(std::string_view subject) const;

  // The subjects, after everything that their reasons name, in the order of the boot.
  std::vector<std::string_view> with_inputs(const std::vector<std::string_view>& asked) const;

  // For a refusal: the flags that it names.
  std::vector<std::string_view> named_in(const std::string& text) const;

  // The reasons of only those steps that decided the value.
  std::string deciding_reasons(std::string_view subject) const;

  // Whether the step is an option that a later one overrode.
  bool lost(const Decision& step) const;

  const FlagSpec& spec(std::string_view name) const;
  std::string value_text(std::string_view subject) const;

  // "os/os_linux.cpp:43", from the top of the source tree, wherever that and the build folder were.
  static std::string location(SourceLine where);
  static std::string location(const Decision& step) { return location(step.where); }

 private:
  const Prediction& _prediction;
  const Flags& _flags;
  std::vector<std::string_view> _subjects;  // By their first step.
  std::map<std::string_view, std::vector<const Decision*>> _steps;
};

}  // namespace minispot
