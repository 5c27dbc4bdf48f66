#include "workbench/diff/real_java.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <memory>

#include "flags/support/strings.hpp"
#include "workbench/machine_files.hpp"

namespace minispot {

namespace {

constexpr std::int64_t patience_seconds = 60;
constexpr std::size_t max_output = 4 * M;

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

// Nothing if the writer takes too long or says too much.
std::optional<std::string> read_to_end(int pipe) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(patience_seconds);
  std::string text;
  std::array<char, 4096> buffer;
  pollfd readable{.fd = pipe, .events = POLLIN};
  while (std::chrono::steady_clock::now() < deadline && text.size() <= max_output) {
    if (poll(&readable, 1, 1000) <= 0) continue;
    const ssize_t count = read(pipe, buffer.data(), buffer.size());
    if (count <= 0) return text;
    text.append(buffer.data(), static_cast<std::size_t>(count));
  }
  return std::nullopt;
}

// No shell is involved, so each word reaches java as it is.
JavaAnswer run(std::vector<std::string> command, std::vector<std::string> variables) {
  const auto is_set = [&](std::string_view name) {
    return std::ranges::any_of(variables,
                               [&](const std::string& it) { return it.starts_with(format("{}=", name)); });
  };
  for (char** variable = environ; *variable != nullptr; variable++) {
    const std::string_view name = split_fields(*variable, '=').front();
    if (name != "JAVA_TOOL_OPTIONS" && name != "JDK_JAVA_OPTIONS" && name != "_JAVA_OPTIONS" && !is_set(name))
      variables.emplace_back(*variable);
  }
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0)
    throw UsageError(format("cannot make a pipe: {}", std::strerror(errno)));
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDERR_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, command[0].c_str(), &files, nullptr, pointers_to(command).data(),
                                 pointers_to(variables).data());
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  const std::optional<std::string> output = error == 0 ? read_to_end(ends[0]) : std::nullopt;
  close(ends[0]);
  if (error != 0) throw UsageError(format("cannot run {}: {}", command[0], std::strerror(error)));

  if (!output) kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  if (!output)
    throw UsageError(format("{} did not end within {} seconds and {} of output", command[0], patience_seconds,
                            Bytes{max_output}));
  return {.started = status == 0, .output = *output};
}

// Reads lines such as these:
//   size_t MaxHeapSize = 268435456 {product} {ergonomic}
//   openjdk version "17.0.15"
JavaAnswer parsed(JavaAnswer answer) {
  for (std::string_view line : split(answer.output, '\n')) {
    take_word(line);
    const std::string_view name = take_word(line);
    const std::string_view third = take_word(line);
    if (third == "=" || third == ":=") {
      const std::string_view value = trim(line.substr(0, line.find('{')));
      const bool has_origin = contains(line, "} {");
      answer.flags[std::string(name)] = {
          std::string(value), has_origin ? std::optional(contains(line, "ergonomic}")) : std::nullopt};
    }
    if (name == "version" && third.size() > 2 && third.starts_with('"'))
      answer.version = third.substr(1, third.size() - 2);
  }
  return answer;
}

// The library lies beside the program in a build, and under the folder of libraries once it is installed.
std::filesystem::path pretend_library() {
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  for (const char* place : {"workbench", MINISPOT_LIBRARY_FOLDER}) {
    if (std::filesystem::path library = folder / place / "libminispot-pretend.so"; exists(library))
      return library;
  }
  throw UsageError(
      format("java can be shown another machine only through libminispot-pretend.so, which is not in {}",
             (folder / MINISPOT_LIBRARY_FOLDER).lexically_normal().string()));
}

// A machine laid out as a sysroot, for as long as one java runs.
class ShownMachine {
 public:
  explicit ShownMachine(const Machine& machine) {
    const std::filesystem::path library = pretend_library();
    if (mkdtemp(_folder.data()) == nullptr)
      throw UsageError(format("cannot create {}: {}", _folder, std::strerror(errno)));
    _removal.reset(&_folder);
    write_files(files_of(machine), _folder);
    std::filesystem::create_symlink(library,
                                    _folder + "/pretend.so");  // LD_PRELOAD cannot take a path with a space.
  }

  std::vector<std::string> variables() const {
    return {"MINISPOT_SYSROOT=" + _folder, "LD_PRELOAD=" + _folder + "/pretend.so"};
  }

 private:
  struct Remove {
    void operator()(const std::string* folder) const {
      std::error_code ignored;
      std::filesystem::remove_all(*folder, ignored);
    }
  };
  std::string _folder = std::filesystem::temp_directory_path() / "minispot-machine-XXXXXX";
  std::unique_ptr<const std::string, Remove> _removal;
};

}  // namespace

std::string JavaAnswer::feature_version() const {
  std::string_view rest = version;
  take_prefix(rest, "1.");
  return std::string(rest.substr(0, rest.find_first_not_of("0123456789")));
}

JavaAnswer ask_java(const std::string& java) {
  JavaAnswer answer = parsed(run({java, "-version"}, {}));
  if (answer.version.empty())
    throw UsageError(format("{} -version names no version, so it does not seem to be java", java));
  return answer;
}

JavaAnswer ask_java(const std::string& java, const PassedOptions& options, const Machine& machine) {
  // The first two keep java from writing its file of counters, and a crash report.
  std::vector<std::string> command = options.command_line;
  command.insert(command.begin(), java);
  command.insert(command.end(), {"-XX:+PerfDisableSharedMem", "-XX:+SuppressFatalErrorMessage",
                                 "-XX:+PrintFlagsFinal", "-version"});
  std::optional<ShownMachine> shown;
  std::vector<std::string> variables;
  if (machine.kind != Machine::Kind::live) variables = shown.emplace(machine).variables();
  variables.push_back("JAVA_TOOL_OPTIONS=" + join(options.tool_options, " "));
  variables.push_back("_JAVA_OPTIONS=" + join(options.last_options, " "));

  JavaAnswer answer = parsed(run(command, variables));
  // The loader only warns, and java would then answer for the real machine.
  if (shown && contains(answer.output, "pretend.so"))
    throw UsageError(
        format("{} cannot be shown another machine: {}", java, split(answer.output, '\n').front()));
  return answer;
}

}  // namespace minispot
