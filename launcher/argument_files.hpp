// The words of a command line, with each @file replaced by the words in it. HotSpot's launcher does this in
// args.c. The syntax of an @file is not that of the VM's own -XX:VMOptionsFile.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "runtime/arguments/java_vm_init_args.hpp"

namespace minispot {

[[noreturn]] inline void launcher_gives_up(const std::string& diagnostic, std::string cause = "",
                                           SourceLine where = SourceLine::of_caller()) {
  throw StartupError(StartupError::Kind::launcher, diagnostic, std::move(cause), where);
}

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

// An @file is opened only when its turn comes, so none after the main class is.
class LauncherWords {
 public:
  struct Word {
    JavaOption option;
    bool may_name_file;
    bool is_from_variable;
  };

  explicit LauncherWords(const Environment& environment) : _environment(environment) {}

  void append(const JavaOption& option, bool may_name_file, bool is_from_variable) {
    _words.push_back({option, may_name_file, is_from_variable});
  }

  void stop_opening_files() { _opens_files = false; }

  // The next word, or null at the end. It stays the next until it is taken.
  const Word* peek();
  Word take();

 private:
  bool read_from_file();
  void open_front();

  const Environment& _environment;
  std::deque<Word> _words;
  bool _opens_files = true;
  std::optional<ArgumentFile> _file;
  bool _is_file_from_variable = false;
  bool _is_front_ready = false;  // It is the open file's next word.
};

}  // namespace minispot
