// Passwords live in the options of a running java. They are taken out as each source is read, so that no
// later code has one to print.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

namespace minispot {

class Secrets {
 public:
  // "-Dname=***" for "-Dname=value". An agent's options and the commands of -XX:OnError go the same way.
  // Unequal values of one name stay unequal, so that `check` still sees which overrides which.
  std::string hide_in_word(std::string_view word);

  // Each gives a text of the same syntax, with every option on the line that it was on.
  std::string hide_in_argument_file(std::string text);
  std::string hide_in_launcher_variable(std::string_view text);  // JDK_JAVA_OPTIONS
  std::string hide_in_vm_options(std::string_view text);         // Another variable, or a -XX:VMOptionsFile.

  // The paths that -XX:VMOptionsFile and -XX:Flags have named so far. Any other file is an @file.
  std::set<std::string> vm_options_files;
  std::set<std::string> flags_files;

 private:
  std::string hide_in_options(std::string_view text, bool may_have_plain_words);

  std::map<std::string, std::map<std::string, std::size_t>> _values;  // Numbered in order, for each name.
};

}  // namespace minispot
