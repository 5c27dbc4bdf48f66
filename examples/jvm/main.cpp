// jvm [--rules FILE] [OPTION...] (CLASS | -jar FILE | -m MODULE/CLASS | FILE.java) [ARGUMENT...]
//
// It finds a JDK, and runs that JDK's own launcher library with the libjvm.so that lies beside this program.
// So it takes exactly the options that `java` does, after its own `--rules`.

#include <dlfcn.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>
#include <vector>

#include "rules_file.hpp"
#include "runtime/jdk.hpp"

namespace {

// The JDK's libjli, where JLI stands for Java launcher infrastructure.
class LauncherLibrary {
 public:
  explicit LauncherLibrary(const jvm::Jdk& jdk)
      : _library(dlopen((jdk.home + "/lib/libjli.so").c_str(), RTLD_NOW | RTLD_GLOBAL)) {}

  bool is_loaded() const { return _library != nullptr; }

  template <typename Result, typename... Arguments>
  Result call(const char* name, Arguments... arguments) const {
    void* const function = dlsym(_library, name);
    if (function == nullptr) throw std::runtime_error(dlerror());
    return reinterpret_cast<Result (*)(Arguments...)>(function)(arguments...);
  }

 private:
  void* _library;
};

struct WordList {
  char** words;
  std::size_t size, capacity;
};

// Adds the options in JDK_JAVA_OPTIONS, and replaces each @FILE with what it holds.
void add_expanded(const LauncherLibrary& jli, const std::vector<char*>& given, std::vector<char*>& words) {
  const auto add = [&](const WordList& list) {
    words.insert(words.end(), list.words, list.words + list.size);
  };
  jli.call<void>("JLI_InitArgProcessing", /*is_tool=*/false, /*ignores_files=*/false);
  auto* const from_environment = jli.call<WordList*>("JLI_List_new", std::size_t{1});
  jli.call<void>("JLI_AddArgsFromEnvVar", from_environment, "JDK_JAVA_OPTIONS");
  add(*from_environment);
  for (char* word : given) {
    const auto* const expanded =
        jli.call<WordList*>("JLI_PreprocessArg", word, /*expands_source_option=*/true);
    expanded != nullptr ? add(*expanded) : words.push_back(word);
  }
}

// A JDK that brings a newer C library than this program's can be started only through its own `java`.
[[noreturn]] void become_java(const jvm::Jdk& jdk, std::vector<char*> words) {
  const std::string cause = dlerror();
  words.push_back(nullptr);
  execv((jdk.home + "/bin/java").c_str(), words.data());
  throw std::runtime_error(cause);
}

// Removes `--rules FILE` or `--rules=FILE` from the front of the words.
// The answer is empty if it is not there.
std::string take_rules(std::vector<char*>& words) {
  const std::string first = words.empty() ? "" : words[0];
  if (first != "--rules" && !first.starts_with("--rules=")) return "";
  const bool is_joined = first != "--rules";
  std::string file = is_joined ? first.substr(first.find('=') + 1) : words.size() > 1 ? words[1] : "";
  if (file.empty()) throw std::runtime_error("--rules requires a file");
  words.erase(words.begin(), words.begin() + (is_joined ? 1 : 2));
  return file;
}

}  // namespace

int main(int argc, char** argv) try {
  const jvm::Jdk jdk = jvm::Jdk::from_environment();

  std::vector<char*> given(argv + 1, argv + argc);
  std::vector<std::string> from_rules;
  if (const std::string rules = take_rules(given); !rules.empty())
    from_rules = jvm::options_for_rules(rules, jdk.home, given);

  std::string this_vm = "-XXaltjvm=" + std::filesystem::read_symlink("/proc/self/exe").parent_path().string();
  std::vector<char*> words{argv[0], this_vm.data()};
  for (std::string& option : from_rules) words.push_back(option.data());
  const LauncherLibrary jli(jdk);
  if (!jli.is_loaded()) {
    words.insert(words.end(), given.begin(), given.end());
    become_java(jdk, words);
  }
  add_expanded(jli, given, words);
  const int count = static_cast<int>(words.size());
  words.push_back(nullptr);

  // A tool such as javac is the same launcher with built-in arguments and a class path. This one has neither.
  const char** const none = nullptr;
  return jli.call<int>("JLI_Launch", count, words.data(), 0, none, 0, none, jdk.version.c_str(),
                       jdk.version.c_str(), "jvm", "minispot",
                       /*is_tool=*/false, /*expands_class_path=*/true, /*is_windowed=*/false, /*unused=*/0);
} catch (const std::runtime_error& error) {
  std::fprintf(stderr, "Error: %s\n", error.what());
  return 1;
}
