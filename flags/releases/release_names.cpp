// Reading what --jdk names: a version as people have it at hand, and edits of it.
#include <algorithm>
#include <filesystem>
#include <fstream>

#include "flags/diagnostics.hpp"
#include "flags/releases/builds.hpp"
#include "flags/releases/release.hpp"
#include "flags/support/similarity.hpp"
#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"

namespace minispot {

namespace {

std::optional<int> take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return parse_number<int>(digits);
}

// Removes `name` from the front of `edits`, if it stands there whole. A hyphen is as good as an underscore.
bool take_name(std::string_view& edits, std::string_view name) {
  auto plain = [](char c) { return c == '_' ? '-' : c; };
  const std::string_view rest = edits.substr(std::min(name.size(), edits.size()));
  if (!std::ranges::equal(edits.substr(0, name.size()), name, {}, plain, plain)) return false;
  if (!rest.empty() && rest[0] != '+' && rest[0] != '-') return false;
  edits = rest;
  return true;
}

// What vendors add to a version changes nothing: "+7", "-b08", "+8-LTS", "-internal", "-1-Debian-1deb12u1".
void skip_build_number(std::string_view& text) {
  const bool starts_with_number = text.size() > 1 && std::isdigit(static_cast<unsigned char>(text[1])) != 0;
  const bool is_tag = text.starts_with("-b0") || text.starts_with("-b1") || text.starts_with("-b2") ||
                      text.starts_with("-ea") || text.starts_with("-internal") || text.starts_with("-lts");
  if (!starts_with_number && !is_tag) return;
  for (std::size_t at = 1; at < text.size(); at++) {
    if (text[at] != '+' && text[at] != '-') continue;
    const auto stands_here = [&](const auto& edit) {
      std::string_view rest = text.substr(at + 1);
      return take_name(rest, edit.name);
    };
    // No vendor puts a word after a plus, so that is an edit even if it is misspelt.
    const bool is_word = text[at] == '+' && text.substr(at + 1).find_first_of("0123456789") != 0;
    if (is_word || std::ranges::any_of(behaviours(), stands_here)) return text.remove_prefix(at);
  }
  text = "";
}

// Takes "17", "17.0.3", "11.0.9.1", "8u332", "8.0.332" or "1.8.0_332" off the front.
std::optional<Version> take_version(std::string_view& text) {
  if (take_prefix(text, "jdk")) take_prefix(text, "-");
  if (text.starts_with("1.8")) text.remove_prefix(2);
  const std::optional<int> feature = take_digits(text);
  if (!feature || *feature > 64) return std::nullopt;  // A set of updates has room for no more.

  const bool has_zero = take_prefix(text, ".0");
  if (!take_prefix(text, "u") && !take_prefix(text, "_") && !(has_zero && take_prefix(text, "."))) {
    // The first release has no update in its number: "21+35".
    if (text.size() > 1 && text[0] == '+' && std::isdigit(static_cast<unsigned char>(text[1])) != 0)
      return Version{*feature, 0};
    const auto meant = std::ranges::find_if(known_builds(), [&](const Build& build) {
      return build.role != Build::one_update && build.version().feature == feature;
    });
    return meant != known_builds().end() ? meant->version() : Version{*feature, 0};
  }
  const std::optional<int> update = take_digits(text);
  while (take_prefix(text, ".") || take_prefix(text, "_")) take_digits(text);
  return update && *update <= Version::last_update ? std::optional(Version{*feature, *update}) : std::nullopt;
}

// `path` is a JDK's folder, or its java. The file `release` is in that folder, or above it for a JRE.
std::filesystem::path release_file_of(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::path folder = canonical(path, error);
  if (error) throw UsageError(format("cannot find the JDK {}: {}", path.string(), error.message()));
  if (!is_directory(folder)) folder = folder.parent_path().parent_path();

  for (const std::filesystem::path& file :
       {folder / "release", folder / "lib/jvm/release",
        folder.parent_path() / (folder.filename() == "jre" ? "release" : "")}) {
    if (is_regular_file(file, error)) return file;
  }
  throw UsageError(format("{} is not a JDK: it has no file called release", path.string()));
}

std::string version_in(const std::filesystem::path& file) {
  std::string text(64 * 1024, '\0');  // A real one is under 2 KiB.
  text.resize(static_cast<std::size_t>(std::ifstream(file).readsome(text.data(), std::ssize(text))));
  const std::size_t key = text.find("JAVA_VERSION=");
  if (key == std::string::npos) throw UsageError(format("{} has no line JAVA_VERSION=", file.string()));
  std::string version = text.substr(key + 13, text.find_first_of("\r\n", key) - key - 13);
  std::erase(version, '"');
  return parse_number<int>(trim(version)) ? format("{}.0.0", trim(version)) : std::string(trim(version));
}

void require_known(const std::optional<Version>& jdk, std::string_view name) {
  constexpr Version oldest = Version::of("8u191");
  const bool is_known = jdk && !Release(*jdk, "").build.empty();
  if (is_known && *jdk >= oldest) return;
  std::vector<std::string> features;
  for (const Release& release : Release::features()) features.push_back(release.name);
  throw UsageError(
      format("unknown release '{}': minispot knows {}, and their updates from {} on, as in 17.0.3", name,
             join(features, ", "), Jdk(oldest).name()));
}

void apply_next_edit(Release& release, std::string_view& edits) {
  const bool on = edits[0] == '+';
  edits.remove_prefix(1);
  ClosestName closest(edits.substr(0, edits.find('+')), 0.5);
  for (const Behaviour& behaviour : behaviours()) {
    closest.consider(behaviour.name);
    if (!take_name(edits, behaviour.name)) continue;
    release.*behaviour.field = on;
    return;
  }
  for (const Experiment& experiment : experiments()) {
    closest.consider(experiment.name);
    if (!take_name(edits, experiment.name)) continue;
    if (!on) throw UsageError(format("an experiment can only be added: +{}", experiment.name));
    experiment.edit(release);
    return;
  }
  throw UsageError(format("no experiment or behaviour is called '{}'.{} `minispot releases` lists them.",
                          edits, closest.suggestion()));
}

}  // namespace

Release Release::named(std::string_view text) {
  const std::filesystem::path release_file = contains(text, "/") ? release_file_of(text) : "";
  const std::string title = release_file.empty() ? std::string(trim(text)) : version_in(release_file);
  const std::string lower = lowercase(title);
  std::string_view rest = lower;
  std::optional<Version> update = take_version(rest);
  if (!rest.empty() && rest[0] != '+' && rest[0] != '-') update.reset();
  const Version newest = known_builds().back().version();
  const int feature = update.value_or(Version{}).feature;
  if (feature > newest.feature) update = newest;
  require_known(update, title);
  skip_build_number(rest);

  Release release(*update, title);
  release.home = release_file.parent_path();
  release.unknown_feature = feature > newest.feature ? feature : 0;
  release.is_edited = !rest.empty();
  while (!rest.empty()) apply_next_edit(release, rest);
  return release;
}

}  // namespace minispot
