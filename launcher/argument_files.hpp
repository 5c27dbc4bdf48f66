// The launcher's @file syntax, which is not the VM's syntax for -XX:VMOptionsFile.
#pragma once

#include <optional>
#include <string>

#include "flags/decision.hpp"

namespace minispot {

// Gives the words of a file one at a time, each with its line. '#' starts a comment. Inside quotes a
// backslash escapes a character or joins the next line, and the end of a line ends the word.
class ArgumentFile {
 public:
  ArgumentFile(std::string path, std::string text) : _path(std::move(path)), _text(std::move(text)) {}

  std::optional<JavaOption> next_word();

 private:
  std::string _path;
  std::string _text;
  std::size_t _offset = 0;
  int _line = 1;
};

}  // namespace minispot
