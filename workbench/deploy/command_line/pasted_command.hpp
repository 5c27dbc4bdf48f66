// A java command line as people paste it: from a terminal, a script, a systemd unit or a Dockerfile.
#pragma once

#include "workbench/deploy/command_line/java_finder.hpp"
#include "workbench/deploy/option_edit.hpp"

namespace minispot {

class PastedCommand {
 public:
  PastedCommand() = default;

  // `environment` has the variables that are known. Throws UsageError where it is unclear which word is java.
  PastedCommand(std::string text, const Environment& environment);

  // Sets the request's words, variables and gaps.
  void apply_to(Request& request) const;

  // The text with the edit's options changed where they lie, and all else as it was. Nothing if an option to
  // remove is not written out in the text.
  std::optional<std::string> after(const OptionEdit& edit) const;

 private:
  void find_java(const std::string& script, const Variables& variables);

  // These, and after(), are in pasted_edit.cpp.
  struct Change {
    Span span;
    std::string text;
  };
  std::optional<Span> span_of(const Word& word) const;
  std::optional<Change> insertion(std::size_t end_of_options, const std::string& added) const;
  std::string with(std::vector<Change> changes) const;
  std::optional<Span> span_in_a_variable(const std::string& option) const;

  std::string _text;
  Invocation _java;       // Its first word is java itself.
  bool _is_list = false;  // As in ENTRYPOINT ["java", "Main"].
  std::vector<Gap> _gaps;
};

// Reads what follows "--" in the same way, unless it is only what follows "java".
void read_java_words(Request& request);

}  // namespace minispot
