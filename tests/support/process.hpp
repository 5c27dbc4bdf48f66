// Running programs, and scratch folders, for tests.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <string>
#include <vector>

namespace minispot::testing {

// A fresh folder, removed with all that is in it.
class TempDir {
 public:
  TempDir();
  ~TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;

  const std::filesystem::path& path() const { return _path; }

  // Makes the folders on the way, and returns the file's full path.
  std::string write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path _path;
};

std::string read_whole_file(const std::filesystem::path& path);

struct Finished {
  int status;  // The exit status, or minus the number of the fatal signal.
  std::string out;
  std::string err;
};

// A child with its output kept.
// It gets this process's environment, less java's variables, plus `environment`.
class Process {
 public:
  explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& environment = {},
                   const std::string& input = "");
  ~Process();  // Kills a child that still runs.
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  pid_t pid() const { return _pid; }

  // False if the text has not shown on stdout or stderr within a minute.
  bool wait_for_output(const std::string& text) const;
  Finished wait();

 private:
  TempDir _folder;
  pid_t _pid = 0;
};

// The launcher under test, and the project's top folder. Meson sets both.
std::string launcher_path();
std::filesystem::path source_root();

Finished run_minispot(std::vector<std::string> arguments, const std::vector<std::string>& environment = {});

}  // namespace minispot::testing
