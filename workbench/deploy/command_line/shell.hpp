// Reads a small part of the shell's language exactly, and refuses the rest. Nothing is run.
// docs/manifests.md states the part, and dash and bash judge it in tests/workbench/shell_test.cpp.
#pragma once

#include <optional>
#include <vector>

#include "workbench/deploy/command_line/variables.hpp"

namespace minispot {

struct Span {
  std::size_t begin;
  std::size_t size;
};

struct Word {
  std::string text;
  std::optional<Span> span;  // What it was expanded from in the user's text, if there is such a text.
};

// A program that is started, with its environment.
struct Invocation {
  std::vector<Word> words;
  Variables variables;
  bool has_all_variables = true;  // Otherwise one that is not among them may still be set.
};

// Thrown at the first thing that lies outside the part.
struct UnreadShell {
  std::string what;
};

// `sh` may be any shell. What was pasted is read as bash, in a script whose arguments are not known.
enum class Dialect { sh, bash, pasted };

// The programs that `sh -c` may start, in order. `shell.words` are the script and then $0, $1 and so on.
// `letters` are the shell's options, such as "e" for -e. What only running would tell is an unknown value.
std::vector<Invocation> read_script(const Invocation& shell, Dialect dialect, std::string_view letters,
                                    const std::string& place);

// In quotes, if a shell would not take the word as it is.
std::string for_a_shell(const std::string& word);

}  // namespace minispot
