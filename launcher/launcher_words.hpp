// The words of a command line, with each @file replaced by the words in it.
#pragma once

#include <cerrno>
#include <cstring>
#include <deque>

#include "launcher/argument_files.hpp"
#include "runtime/arguments/option_files.hpp"

namespace minispot {

[[noreturn]] inline void launcher_gives_up(const std::string& diagnostic, std::string cause = "") {
  throw StartupError(StartupError::Kind::launcher, diagnostic, std::move(cause));
}

// An @file is opened only when its turn comes, so none after the main class is.
class LauncherWords {
 public:
  struct Word {
    JavaOption option;
    bool may_name_file;
    bool is_from_variable;
  };

  void append(const JavaOption& option, bool may_name_file, bool is_from_variable) {
    _words.push_back({option, may_name_file, is_from_variable});
  }

  void stop_opening_files() { _opens_files = false; }

  const Word* peek() {
    while (!_is_front_ready && !read_from_file() && !_words.empty() && _opens_files &&
           _words.front().may_name_file)
      open_front();
    return _words.empty() ? nullptr : &_words.front();
  }

  Word take() {
    peek();
    Word word = std::move(_words.front());
    _is_front_ready = false;
    _words.pop_front();
    return word;
  }

 private:
  // A file may hold millions of words, so they are read as they are needed.
  bool read_from_file() {
    std::optional<JavaOption> option = _file ? _file->next_word() : std::nullopt;
    _is_front_ready = option.has_value();
    if (option) _words.push_front({std::move(*option), false, _is_file_from_variable});
    if (!_is_front_ready) _file.reset();
    return _is_front_ready;
  }

  void open_front() {
    Word& word = _words.front();
    word.may_name_file = false;
    if (!word.option.text.starts_with('@') || word.option.text == "@") return;
    word.option.text.erase(0, 1);
    if (word.option.text.starts_with('@')) return;  // "@@name" is a word that starts with "@".

    const Word name = word;
    _words.pop_front();
    std::optional<std::string> text = read_option_file(name.option.text);
    if (!text)
      launcher_gives_up(format("Error: could not open `{}'", name.option.text), std::strerror(errno));
    _file.emplace(name.option.text, std::move(*text));
    _is_file_from_variable = name.is_from_variable;
  }

  std::deque<Word> _words;
  bool _opens_files = true;
  std::optional<ArgumentFile> _file;
  bool _is_file_from_variable = false;
  bool _is_front_ready = false;  // It is the open file's next word.
};

}  // namespace minispot
