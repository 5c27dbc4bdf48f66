// Running the workbench's commands, for its tests.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "flags/support/strings.hpp"
#include "flags/support/text.hpp"
#include "flags/support/units.hpp"
#include "tests/support/process.hpp"

namespace minispot::testing {

using nlohmann::json;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

inline std::vector<std::string> words_of(std::string_view line) {
  std::vector<std::string> words;
  while (!trim(line).empty()) words.emplace_back(take_word(line));
  return words;
}

inline Finished run(const std::string& line) { return run_minispot(words_of(line)); }

inline json answer(const std::string& line) {
  const Finished done = run(line);
  EXPECT_NE(done.status, 2) << line << '\n' << done.err;
  return json::parse(done.out);
}

inline std::vector<std::string> ids_in(const json& report) {
  std::vector<std::string> ids;
  for (const json& finding : report["findings"]) ids.push_back(finding["id"]);
  return ids;
}

// Messages are wrapped to the screen, so this undoes that.
inline std::string unwrapped(const std::string& text) { return join(words_of(text), " "); }

inline void expect_usage_error(const std::string& line, const std::string& part) {
  const Finished done = run(line);
  EXPECT_EQ(done.status, 2) << line;
  EXPECT_THAT(unwrapped(done.err), HasSubstr(part)) << line;
}

inline std::string repeated(const std::string& text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace minispot::testing
