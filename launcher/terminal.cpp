#include "launcher/terminal.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "flags/support/strings.hpp"

namespace minispot {

namespace {

std::string styled(const char* code, const std::string& text) {
  static const bool has_colour = isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
  return has_colour ? format("\033[{}m{}\033[0m", code, text) : text;
}

std::string spell_out_controls(std::string_view text) {
  std::string visible;
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    visible += c == '\r' ? "\\r" : code < ' ' || code == 127 ? format("\\x{:02x}", code) : std::string(1, c);
  }
  return visible;
}

}  // namespace

void print(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void print_error(std::string_view text) {
  std::fflush(stdout);
  std::fwrite(text.data(), 1, text.size(), stderr);
}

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
      const std::string word = spell_out_controls(piece);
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

std::string bold(const std::string& text) { return styled("1", text); }

std::string faint(const std::string& text) { return styled("2", text); }

std::string not_modelled_note(const Flags& flags) {
  std::vector<std::string> names;
  for (const FlagSpec* spec : flags.not_modelled()) names.emplace_back(spec->name);
  return names.empty() ? "" : wrap("minispot: ", "accepted but not modelled: " + join(names, ", "));
}

void print_startup_error(const StartupError& error) {
  const std::string diagnostic = *error.what() == '\0' ? "" : format("{}\n", error.what());
  if (error.kind() == StartupError::Kind::initialization) {
    print("Error occurred during initialization of VM\n" + diagnostic);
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

}  // namespace minispot
