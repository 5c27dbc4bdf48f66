#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>

namespace minispot::testing {

namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::string required_variable(const char* name) {
  const char* value = std::getenv(name);
  if (value == nullptr) throw std::runtime_error(std::string(name) + " is not set: run through `meson test`");
  return value;
}

}  // namespace

TempDir::TempDir() {
  std::string name = std::filesystem::temp_directory_path() / "minispot-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), name);
  _path = name;
}

TempDir::~TempDir() {
  std::error_code ignored;
  std::filesystem::remove_all(_path, ignored);
}

std::string TempDir::write(const std::string& name, const std::string& text) const {
  const std::filesystem::path file = _path / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file) << text;
  return file;
}

std::string read_whole_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  return text.str();
}

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment,
                 const std::string& input) {
  std::vector<std::string> words = command;
  std::vector<std::string> variables = environment;
  for (char** variable = environ; *variable != nullptr; variable++) {
    const std::string_view text = *variable;
    if (text.substr(0, text.find('=')).find("JAVA") == std::string_view::npos) variables.emplace_back(text);
  }

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, 0, _folder.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, 1, _folder.write("out", "").c_str(), O_WRONLY | O_APPEND, 0);
  posix_spawn_file_actions_addopen(&files, 2, _folder.write("err", "").c_str(), O_WRONLY | O_APPEND, 0);

  // A shell starts a background job with SIGINT and SIGQUIT ignored, which a child would inherit.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  const int error = posix_spawnp(&_pid, words[0].c_str(), &files, &attributes, pointers_to(words).data(),
                                 pointers_to(variables).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category(), words[0]);
}

Process::~Process() {
  if (_pid == 0) return;
  kill(_pid, SIGKILL);
  waitpid(_pid, nullptr, 0);
}

bool Process::wait_for_output(const std::string& text) const {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 1min;
  while (std::chrono::steady_clock::now() < deadline) {
    const std::string output =
        read_whole_file(_folder.path() / "out") + read_whole_file(_folder.path() / "err");
    if (output.find(text) != std::string::npos) return true;
    std::this_thread::sleep_for(2ms);
  }
  return false;
}

Finished Process::wait() {
  int status = 0;
  while (waitpid(_pid, &status, 0) == -1 && errno == EINTR) continue;
  _pid = 0;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status),
          read_whole_file(_folder.path() / "out"), read_whole_file(_folder.path() / "err")};
}

std::string launcher_path() { return required_variable("MINISPOT"); }

std::filesystem::path source_root() { return required_variable("MINISPOT_SOURCE"); }

Finished run_minispot(std::vector<std::string> arguments, const std::vector<std::string>& environment) {
  arguments.insert(arguments.begin(), launcher_path());
  return Process(arguments, environment).wait();
}

}  // namespace minispot::testing
