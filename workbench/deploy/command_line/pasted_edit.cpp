// Changes options in a pasted command where they lie, and leaves the rest of the text as it was typed.
#include <algorithm>
#include <set>

#include "flags/support/strings.hpp"
#include "workbench/deploy/command_line/pasted_command.hpp"

namespace minispot {

// Nothing for a word that came out of a variable.
std::optional<Span> PastedCommand::span_of(const Word& word) const {
  if (!word.span) return std::nullopt;
  const std::string_view written = std::string_view(_text).substr(word.span->begin, word.span->size);
  return !contains(written, "$") || contains(written, without_marks(word.text)) ? word.span : std::nullopt;
}

// An option within a variable's value can be told only if the text has it just once.
std::optional<Span> PastedCommand::span_in_a_variable(const std::string& option) const {
  const std::size_t at = _text.find(option);
  if (at == std::string::npos || at == 0 || _text.rfind(option) != at) return std::nullopt;
  const std::size_t end = at + option.size();
  const bool is_whole = contains("=\"' \t\n", {&_text[at - 1], 1}) &&
                        (end == _text.size() || contains("\"'; \t\r\n", {&_text[end], 1}));
  return is_whole ? std::optional(Span{at, option.size()}) : std::nullopt;
}

// New options go after java's others, but before a variable such as "$@" that may hold the main class.
std::optional<PastedCommand::Change> PastedCommand::insertion(std::size_t end_of_options,
                                                              const std::string& added) const {
  const std::vector<Word>& words = _java.words;
  const std::string separator = _is_list ? ", " : " ";
  std::size_t at = end_of_options;
  if (at == words.size() || !words[at].text.starts_with('-')) {
    while (at > 1 && is_unknown(words[at - 1].text)) at--;
  }
  const std::optional<Span> before = words[at - 1].span;
  const std::optional<Span> next = at < words.size() ? words[at].span : std::nullopt;
  if (before && next && before->begin == next->begin) return std::nullopt;  // One variable gave both.
  if (before) return Change{{before->begin + before->size, 0}, separator + added};
  if (next) return Change{{next->begin, 0}, added + separator};
  if (words.size() > 1) return std::nullopt;
  return Change{{_text.size(), 0}, (_java.variables.empty() ? "" : " java ") + added};
}

std::string PastedCommand::with(std::vector<Change> changes) const {
  const char* const separators = _is_list ? ", " : " \t";
  std::ranges::sort(changes, std::greater(), [](const Change& it) { return it.span.begin; });
  std::string text = _text;
  for (const auto& [span, replacement] : changes) {
    std::size_t begin = span.begin;
    std::size_t end = begin + span.size;
    if (replacement.empty()) {  // A word goes with what parts it from the next, or else from the one before.
      const std::size_t next = std::min(text.find_first_not_of(separators, end), text.size());
      if (next == end && begin > 0) begin = text.find_last_not_of(separators, begin - 1) + 1;
      if (begin == 0 || text[begin - 1] != '=') end = next;
    }
    text.replace(begin, end - begin, replacement);
  }
  return text;
}

std::optional<std::string> PastedCommand::after(const OptionEdit& edit) const try {
  const std::vector<Word>& words = _java.words;
  std::vector<std::string> texts;
  for (std::size_t at = 1; at < words.size(); at++) texts.push_back(words[at].text);
  const std::size_t end = 1 + end_of_java_options(texts);
  std::vector<std::string> spelt;
  spelt.reserve(edit.add.size());
  for (const std::string& option : edit.add)
    spelt.push_back(_is_list ? '"' + option + '"' : for_a_shell(option));
  const std::string added = join(spelt, _is_list ? ", " : " ");

  // What is added takes the place of an option that is removed, if that stood among java's own.
  std::vector<Change> changes;
  std::optional<std::size_t> replaced;
  for (const std::string& option : std::set(edit.remove.begin(), edit.remove.end())) {
    const std::size_t found = changes.size();
    for (std::size_t at = 1; at < words.size(); at++) {
      const std::optional<Span> span =
          without_marks(words[at].text) == option ? span_of(words[at]) : std::nullopt;
      if (!span) continue;
      if (at < end && (!replaced || changes[*replaced].span.begin < span->begin)) replaced = changes.size();
      changes.push_back({*span});
    }
    if (changes.size() > found) continue;
    const std::optional<Span> span = span_in_a_variable(option);
    if (!span) return std::nullopt;
    if (!replaced && edit.add == std::vector{added}) replaced = changes.size();
    changes.push_back({*span});
  }
  if (replaced) {
    changes[*replaced].text = added;
  } else if (!added.empty()) {
    const std::optional<Change> change = insertion(end, added);
    if (!change) return std::nullopt;
    changes.push_back(*change);
  }

  // Quotes within quotes could go wrong, so the new text is read as well.
  std::string text = with(std::move(changes));
  const Invocation java = PastedCommand(text, {})._java;
  const auto holds = [&](const std::string& option) {
    return std::ranges::count(java.words, option, &Word::text) != 0 ||
           std::ranges::any_of(java.variables,
                               [&](const auto& it) { return contains(it.second.text, option); });
  };
  return std::ranges::all_of(edit.add, holds) ? std::optional(text) : std::nullopt;
} catch (const UsageError&) {
  return std::nullopt;
}

}  // namespace minispot
