#include "gc/fatal.hpp"

#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <spawn.h>
#include <sys/auxv.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <vector>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

// A call instruction, as addr2line wants it.
struct PlaceInFile {
  std::string file;
  std::uintptr_t offset;
};

PlaceInFile place_of_call(const void* return_address) {
  PlaceInFile place{"", reinterpret_cast<std::uintptr_t>(return_address) - 1};
  const auto search = [](dl_phdr_info* loaded, std::size_t /*size*/, void* data) {
    PlaceInFile& found = *static_cast<PlaceInFile*>(data);
    const std::uintptr_t offset = found.offset - loaded->dlpi_addr;
    for (const ElfW(Phdr) & segment : std::span(loaded->dlpi_phdr, loaded->dlpi_phnum)) {
      if (segment.p_type != PT_LOAD || offset - segment.p_vaddr >= segment.p_memsz) continue;
      found = {*loaded->dlpi_name != '\0' ? loaded->dlpi_name : format("/proc/{}/exe", getpid()), offset};
      return 1;
    }
    return 0;
  };
  dl_iterate_phdr(search, &place);
  return place;
}

// Empty if the program cannot be run. A set-user-id process must not run what its caller's PATH leads to.
std::string output_of_tool(std::vector<std::string> words) {
  std::array<int, 2> ends{};
  if (getauxval(AT_SECURE) != 0 || pipe2(ends.data(), O_CLOEXEC) != 0) return "";
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t tool = 0;
  const bool has_started =
      posix_spawnp(&tool, arguments[0], &actions, nullptr, arguments.data(), environ) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);

  std::string output;
  std::array<char, 4096> buffer{};
  while (const ssize_t count = std::max<ssize_t>(read(ends[0], buffer.data(), buffer.size()), 0))
    output.append(buffer.data(), static_cast<std::size_t>(count));
  close(ends[0]);
  if (has_started) waitpid(tool, nullptr, 0);
  return output;
}

struct NamedFrame {
  std::string function, line;  // The line is "FILE:NUMBER", or starts with "??".
};

// An inlined function gets a frame of its own.
std::vector<NamedFrame> name_frames(std::span<void* const> return_addresses) {
  std::vector<NamedFrame> frames;
  for (auto next = return_addresses.begin(); next != return_addresses.end();) {
    const std::string file = place_of_call(*next).file;
    std::vector<std::string> command{"addr2line", "--demangle", "--functions", "--inlines", "--exe", file};
    for (; next != return_addresses.end() && place_of_call(*next).file == file; ++next)
      command.push_back(format("{:#x}", place_of_call(*next).offset));
    const std::string output = output_of_tool(command);
    for (std::string_view rest = output; !rest.empty();) {
      const std::string_view function = take_until(rest, '\n'), line = take_until(rest, '\n');
      frames.push_back({std::string(function), std::string(line.substr(0, line.find(" (discriminator")))});
    }
  }
  return frames;
}

// A function of the program may have the library's types as its parameters, so those do not count. Where the
// library has debugging information, some of its functions have bare names and are known by their files.
bool is_librarys_frame(const NamedFrame& frame) {
  constexpr std::string_view this_file = __FILE__, sources = this_file.substr(0, this_file.rfind("gc/"));
  const std::string_view name = std::string_view(frame.function).substr(0, frame.function.find('('));
  return contains(name, "minispot") || (contains(name, "std::") && contains(frame.function, "minispot")) ||
         contains(frame.line, "/include/c++/") || contains(frame.line, format("{}gc/", sources)) ||
         contains(frame.line, format("{}runtime/", sources));
}

}  // namespace

void print_programs_frames(std::span<void* const> return_addresses) {
  const std::vector<NamedFrame> frames = name_frames(return_addresses);
  if (std::ranges::all_of(frames, [](const NamedFrame& frame) { return frame.function == "??"; }))
    return backtrace_symbols_fd(return_addresses.data(), static_cast<int>(return_addresses.size()),
                                STDERR_FILENO);

  const auto first = std::ranges::find_if_not(frames, is_librarys_frame);
  for (const NamedFrame& frame : std::span(first != frames.end() ? first : frames.begin(), frames.end())) {
    const bool has_line = !frame.line.starts_with("??") && !frame.line.ends_with('?');
    std::fprintf(stderr, "  %s%s%s\n", frame.function.c_str(), has_line ? " at " : "",
                 has_line ? frame.line.c_str() : "");
    if (frame.function == "main") break;
  }
}

void fatal(const std::string& message) {
  std::fprintf(stderr, "fatal error: %s\nNative frames of the call that found it:\n", message.c_str());
  std::array<void*, 96> frames{};
  const int count = backtrace(frames.data(), frames.size());
  const std::span found(frames.data(), static_cast<std::size_t>(count));
  const auto caller =
      std::ranges::find(found, __builtin_return_address(0));  // A sanitizer adds a frame before.
  print_programs_frames({caller != found.end() ? caller : found.begin(), found.end()});
  std::abort();
}

}  // namespace minispot
