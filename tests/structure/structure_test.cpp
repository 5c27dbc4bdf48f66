// Rules about the source itself.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>

#include "flags/releases/release.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "workbench/command.hpp"
#include "workbench/workbench.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {
namespace {

const std::vector<std::string> layers{"flags", "os", "gc", "runtime", "launcher", "workbench"};

// By path from the top folder.
std::map<std::string, std::string> sources_in(const std::string& folder) {
  std::map<std::string, std::string> sources;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_root() / folder)) {
    if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
      sources[entry.path().lexically_relative(source_root())] = read_whole_file(entry.path());
    }
  }
  EXPECT_FALSE(sources.empty()) << folder;
  return sources;
}

TEST(Structure, EachFolderIncludesOnlyThoseBeforeIt) {
  std::vector<std::string> allowed;
  for (const std::string& layer : layers) {
    allowed.push_back(layer);
    if (layer == "launcher") allowed.emplace_back("workbench");
    if (layer == "runtime") allowed.emplace_back("minispot");  // The public header.
    for (const auto& [path, text] : sources_in(layer)) {
      for (std::string_view line : split(text, '\n')) {
        if (!take_prefix(line, "#include \"")) continue;
        if (contains(path, "/api/minispot/") && !contains(line, "/")) continue;  // One beside it.
        EXPECT_THAT(allowed, ::testing::Contains(take_until(line, '/'))) << path << " includes " << line;
      }
    }
  }
}

// A file belongs to the longest of these that its path starts with, and includes none that comes after.
const std::vector<std::string> rooms{"flags/support/",
                                     "flags/",
                                     "os/",
                                     "gc/",
                                     "runtime/metaspace",
                                     "runtime/older_metaspace",
                                     "runtime/arguments/",
                                     "runtime/threads/",
                                     "runtime/",
                                     "runtime/heap/",
                                     "runtime/services/",
                                     "runtime/init",
                                     "runtime/threads/threads.cpp",
                                     "runtime/prediction",
                                     "runtime/jni",
                                     "runtime/api/",
                                     "launcher/",
                                     "workbench/",
                                     "launcher/main"};

std::ptrdiff_t room_of(std::string_view path) {
  const auto fit = [&](const std::string& room) { return path.starts_with(room) ? room.size() : 0; };
  return std::ranges::max_element(rooms, {}, fit) - rooms.begin();
}

TEST(Structure, EachSubFolderIncludesOnlyThoseBeforeIt) {
  for (const std::string& layer : layers) {
    for (const auto& [path, text] : sources_in(layer)) {
      for (std::string_view line : split(text, '\n')) {
        if (!take_prefix(line, "#include \"") || !contains(line, "/") || contains(line, "minispot/"))
          continue;
        EXPECT_LE(room_of(line), room_of(path)) << path << " includes " << line;
      }
    }
  }
}

// The boot's side of the launcher knows the commands by name alone, so that it need not enter the workbench.
TEST(Structure, TheLauncherKnowsEveryCommandOfTheWorkbench) {
  std::vector<std::string_view> names;
  for (const Command* command : commands()) names.emplace_back(command->name);
  EXPECT_THAT(names, ::testing::UnorderedElementsAreArray(command_names));
}

TEST(Structure, OnlyTheReleaseTableAndTheCatalogNameARelease) {
  for (const std::string& layer : layers) {
    for (const auto& [path, text] : sources_in(layer)) {
      if (path.starts_with("flags/releases/")) continue;
      for (const char* sign : {"Jdk::of(\"", "release.name == \"", "release().name == \"", ".build =="}) {
        EXPECT_FALSE(contains(text, sign)) << path << " has " << sign;
      }
    }
  }
}

TEST(Structure, NoHeaderIncludesALargeLibrary) {
  for (const std::string& layer : layers) {
    for (const auto& [path, text] : sources_in(layer)) {
      for (const char* library : {"<boost/", "<spdlog/", "<fmt/", "<nlohmann/"}) {
        EXPECT_FALSE(path.ends_with(".hpp") && contains(text, library)) << path << " includes " << library;
      }
    }
  }
}

}  // namespace
}  // namespace minispot::testing
