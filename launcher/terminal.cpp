#include "launcher/terminal.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

bool has_colour() {
  static const bool answer = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  return answer;
}

// A style travels as a byte that no UTF-8 holds and a digit, and becomes an escape only as it is written.
constexpr char style_mark = '\xff';

std::string styled(char code, const std::string& text) {
  return has_colour() ? std::string{style_mark, code} + text + std::string{style_mark, '0'} : text;
}

// A carriage return stays where no terminal shows it, since java's own diagnostic has it.
void write_printable(std::FILE* stream, std::string_view text) {
  const bool keeps_returns = contains(text, "\r") && isatty(fileno(stream)) == 0;
  std::string safe = printable(text, keeps_returns ? "\n\t\r" : "\n\t");
  for (std::size_t at = 0; (at = safe.find(style_mark, at)) < safe.size() - 1 && has_colour(); at++) {
    if (contains("012", safe.substr(at + 1, 1)))
      safe.replace(at, 2, std::string{'\033', '[', safe[at + 1], 'm'});
  }
  std::fwrite(safe.data(), 1, safe.size(), stream);
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty()) write_printable(stdout, text);
}

void print_error(std::string_view text) {
  std::fflush(stdout);
  if (!text.empty()) write_printable(stderr, text);
}

std::string on_one_line(std::string_view text) { return printable(text, ""); }

std::string wrap(std::string_view prefix, std::string_view text) {
  std::string result;
  const std::string indent(prefix.size(), ' ');
  std::string line(prefix);
  auto end_line = [&] {
    result += line + '\n';
    line = indent;
  };
  for (const std::string_view paragraph : split(text, '\n')) {
    for (const std::string_view piece : split(paragraph, ' ')) {
      const std::string word = on_one_line(piece);
      if (line.size() > indent.size() && line.size() + 1 + word.size() > terminal_width) end_line();
      line += (line.size() > indent.size() ? " " : "") + word;
    }
    end_line();
  }
  return result;
}

std::string table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows[0].size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); i++) widths[i] = std::max(widths[i], row[i].size());
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); i++) line += format("{:{}}  ", row[i], widths[i]);
    line.erase(line.find_last_not_of(' ') + 1);
    text += (text.empty() ? bold(line) : line) + '\n';
  }
  return text;
}

std::string bold(const std::string& text) { return styled('1', text); }

std::string faint(const std::string& text) { return styled('2', text); }

std::string not_modelled_note(const Flags& flags) {
  std::vector<std::string> names;
  for (const FlagSpec* spec : flags.not_modelled()) names.emplace_back(spec->name);
  return names.empty() ? "" : wrap("minispot: ", "accepted but not modelled: " + join(names, ", "));
}

void print_startup_error(const StartupError& error) {
  const std::string diagnostic = *error.what() == '\0' ? "" : format("{}\n", error.what());
  if (error.kind() == StartupError::Kind::initialization) {
    print("Error occurred during initialization of VM\n" + diagnostic);
  } else if (error.kind() == StartupError::Kind::boot_layer) {
    print("Error occurred during initialization of boot layer\n" + diagnostic);
  } else {
    print_error(diagnostic);
  }
  print_error(wrap("  ", error.cause()));
  if (error.kind() == StartupError::Kind::create_vm) {
    print_error(
        "Error: Could not create the Java Virtual Machine.\n"
        "Error: A fatal exception has occurred. Program will exit.\n");
  }
}

int exit_status_of(const std::function<int()>& main) try {
  return main();
} catch (const StartupError& error) {
  print_startup_error(error);
  return 1;
} catch (const UsageError& error) {
  print_error(wrap("minispot: ", error.what()));
  return 2;
} catch (const std::exception& error) {
  print_error(wrap("minispot: ", error.what()));
  return 1;
}

}  // namespace minispot
