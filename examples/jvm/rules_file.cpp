#include "rules_file.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <filesystem>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace jvm {
namespace {

// In a build folder, minispot lies two folders above this program. Anywhere else it must be on the path.
std::string find_minispot() {
  const auto built = std::filesystem::read_symlink("/proc/self/exe").parent_path() / "../../minispot";
  return std::filesystem::is_regular_file(built) ? built.string() : "minispot";
}

std::string output_of(std::vector<std::string> command) {
  std::vector<char*> argv;
  argv.reserve(command.size() + 1);
  for (std::string& word : command) argv.push_back(word.data());
  argv.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error(std::strerror(errno));
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child = 0;
  const int error = posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);

  std::string output;
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = read(ends[0], buffer.data(), buffer.size())) > 0;)
    output.append(buffer.data(), static_cast<std::size_t>(count));
  close(ends[0]);
  if (error != 0) throw std::runtime_error("--rules needs " + command[0] + ": " + std::strerror(error));
  int status = 0;
  if (waitpid(child, &status, 0) < 0 || status != 0) throw std::runtime_error("the rules cannot be applied");
  return output;
}

}  // namespace

std::vector<std::string> options_for_rules(const std::string& rules, const std::string& jdk_home,
                                           const std::vector<char*>& words) {
  std::vector<std::string> command{
      find_minispot(), "flags", "--jdk=" + jdk_home, "--rules=" + rules, "--as-options", "--", "java"};
  command.insert(command.end(), words.begin(), words.end());
  std::istringstream options(output_of(std::move(command)));
  return {std::istream_iterator<std::string>(options), {}};
}

}  // namespace jvm
