#include "runtime/jdk.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace jvm {

[[noreturn]] static void refuse_jdk(const std::string& cause) {
  throw std::runtime_error(cause +
                           "\nThis VM runs the class library of JDK 17, 21 or 25. Install one, as with"
                           " `apt install default-jdk-headless`, or set JAVA_HOME to one.");
}

// What stands between two marks in a file. Empty if the file or a mark is missing.
static std::string text_between(const std::string& path, std::string_view opening, char closing) {
  std::ostringstream contents;
  contents << std::ifstream(path, std::ios::binary).rdbuf();
  const std::string_view text = contents.view();
  const std::size_t mark = text.find(opening);
  if (mark == std::string_view::npos) return "";
  const std::size_t start = mark + opening.size();
  return std::string(text.substr(start, text.find(closing, start) - start));
}

// Some builds from conda-forge lack the file `release`. Their own VM still spells out its version.
static std::string version_of_jdk(const std::string& home) {
  std::string version = text_between(home + "/release", "JAVA_VERSION=\"", '"');
  if (!version.empty()) return version;
  version = text_between(home + "/lib/server/libjvm.so", " JRE (", ')');
  return version.substr(0, version.find_first_not_of("0123456789."));
}

Jdk Jdk::at(const std::string& home) {
  std::error_code error;
  const std::string real_home = std::filesystem::canonical(home, error);
  const std::string version = version_of_jdk(real_home);
  if (version.empty())
    refuse_jdk("There is no JDK in " + home + ": it has no file `release` with a JAVA_VERSION.");
  const int release = std::atoi(version.c_str());
  if (release != 17 && release != 21 && release != 25)
    refuse_jdk("The JDK in " + home + " is " + version + ".");
  return {JdkDifferences(release), real_home, version};
}

static bool is_program(const std::filesystem::path& java) { return access(java.c_str(), X_OK) == 0; }

// A `java` is often only a link into the JDK, as in /usr/bin or in a conda environment.
static Jdk jdk_of(const std::filesystem::path& java) {
  return Jdk::at(canonical(java).parent_path().parent_path());
}

Jdk Jdk::from_environment() {
  if (const char* home = std::getenv("JAVA_HOME"); home != nullptr && *home != '\0') {
    const std::filesystem::path java = std::filesystem::path(home) / "bin/java";
    return is_program(java) ? jdk_of(java) : at(home);
  }
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path java = std::filesystem::path(folder) / "java";
    if (is_program(java)) return jdk_of(java);
  }
  refuse_jdk("JAVA_HOME is not set, and there is no java on the PATH.");
}

}  // namespace jvm
