// Finds java in a command, and keeps what is known of its words. Manifests, the commands and the page all
// read a command line through this.
#pragma once

#include "workbench/command.hpp"
#include "workbench/deploy/command_line/shell.hpp"

namespace minispot {

bool names_java(std::string_view program);

// Follows a command through shells, and through wrappers that only start the rest of their words.
struct JavaFinder {
  void follow(Invocation command, int depth = 0);  // Throws UnreadShell.

  std::string place;
  std::vector<Invocation> starts;  // Each has java itself as its first word.
  std::vector<Invocation> others;  // The programs since the last java that may themselves start one.
  int count = 0;
};

// The index of the word that ends java's own options: -jar, -m or the main class. `words` follow "java".
std::size_t end_of_java_options(const std::vector<std::string>& words);

// These two leave out each option whose value is not known, and add a gap for it. With `has_files` off, they
// do the same for a file of options.
std::vector<std::string> known_words(const std::vector<Word>& words, bool has_files, std::vector<Gap>& gaps);
std::string known_options(const std::string& variable_value, bool has_files, std::vector<Gap>& gaps);

}  // namespace minispot
