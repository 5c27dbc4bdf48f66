#include "os/machine/file_formats.hpp"

#include <algorithm>
#include <cstdint>

#include "flags/support/strings.hpp"
#include "os/machine/proc_files.hpp"

namespace minispot {

namespace {

bool is_count(std::string_view word) { return parse_number<std::uint64_t>(word).has_value(); }
bool is_count_or_max(std::string_view word) { return word == "max" || is_count(word); }
bool is_count_or_none(std::string_view word) { return word == "-1" || is_count(word); }
bool is_list(std::string_view line) { return count_in_list(line).has_value(); }
bool is_quota(std::string_view line) { return is_count_or_max(take_word(line)) && is_count(trim(line)); }
bool is_statistic(std::string_view line) { return !take_word(line).empty() && is_count(trim(line)); }
bool is_membership(std::string_view line) { return is_count(take_until(line, ':')) && contains(line, ":/"); }

bool take_counts(std::string_view& line, int how_many) {
  for (int i = 0; i < how_many; i++) {
    if (!is_count(take_word(line))) return false;
  }
  return true;
}

bool is_mount(std::string_view line) {
  const bool has_ids = take_counts(line, 2) && contains(take_word(line), ":");
  std::string_view tail = line.substr(std::min(line.find(" - "), line.size()));
  return has_ids && take_word(tail) == "-" && !take_word(tail).empty() && !take_word(tail).empty();
}

bool is_controller_row(std::string_view line) {
  return take_word(line).starts_with('#') || (take_counts(line, 2) && is_count(trim(line)));
}

struct FileFormat {
  std::string_view ending;
  bool (*is_sound)(std::string_view line);
  const char* expected;
  bool is_one_line = true;
};

constexpr FileFormat formats[] = {
    {"/memory.max", is_count_or_max, "a number of bytes, or max"},
    {"/memory.limit_in_bytes", is_count_or_none, "a number of bytes"},
    {"/memory.use_hierarchy", is_count, "0 or 1"},
    {"/cpu.max", is_quota, "a quota and a period, such as 200000 100000"},
    {"/cpu.weight", is_count, "a whole number"},
    {"/cpu.shares", is_count, "a whole number"},
    {"/cpu.cfs_quota_us", is_count_or_none, "a number of microseconds, or -1"},
    {"/cpu.cfs_period_us", is_count, "a number of microseconds"},
    {"/node/online", is_list, "a list such as 0-1"},
    {"/memory.stat", is_statistic, "a name and a number", false},
    {"/proc/self/cgroup", is_membership, "a line such as 0::/path", false},
    {"/proc/self/mountinfo", is_mount, "a mount, as in proc_pid_mountinfo(5)", false},
    {"/proc/cgroups", is_controller_row, "a name and three numbers", false},
};

}  // namespace

std::optional<MalformedLine> find_malformed_line(std::string_view path, std::string_view text) {
  const auto* known =
      std::ranges::find_if(formats, [&](const FileFormat& it) { return path.ends_with(it.ending); });
  if (known == std::end(formats)) return std::nullopt;
  int sound_lines = 0;
  for (int number = 1; !text.empty(); number++) {
    const std::string_view line = trim(take_until(text, '\n'));
    if (line.empty()) continue;
    if (!known->is_sound(line) || (++sound_lines > 1 && known->is_one_line))
      return MalformedLine{number, known->expected};
  }
  if (sound_lines == 0 && known->is_one_line) return MalformedLine{1, known->expected};
  return std::nullopt;
}

}  // namespace minispot
