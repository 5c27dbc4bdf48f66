// The one door from the page into minispot.
#include <nlohmann/json.hpp>

#include "workbench/web/answers.hpp"

namespace minispot::web {

static Json releases() {
  std::vector<std::string> all;
  std::vector<std::string> long_term;
  for (const Release& release : Release::features()) all.push_back(release.name);
  for (const Release& release : Release::all()) long_term.push_back(release.name);
  return Json::object().set("all", Json::list(all)).set("long_term", Json::list(long_term));
}

std::string ask(std::string_view question) try {
  const nlohmann::json asked = nlohmann::json::parse(question);
  const auto text = [&](const char* name) { return asked.value(name, ""); };
  const auto setup = [&](const char* name) {
    return Setup({asked.at(name).at("fields"), asked.at(name).at("capture")});
  };
  if (text("kind") == "releases") return releases().on_one_line();
  if (text("kind") == "findings") return findings(setup("form")).on_one_line();
  if (text("kind") == "fields") return fields_for(setup("form").machine).on_one_line();
  if (text("kind") == "comparison") return comparison(setup("form"), setup("other")).on_one_line();
  if (text("kind") == "plot")
    return plot(setup("form"), text("rule"), text("flag"), text("over")).on_one_line();
  return answer(setup("form"), text("flag")).on_one_line();
} catch (const std::exception& error) {
  return Json::object().set("error", error.what()).on_one_line();
}

}  // namespace minispot::web

// The text lasts until the next question.
extern "C" const char* minispot_ask(const char* question) {
  static std::string answer;
  answer = minispot::web::ask(question);
  return answer.c_str();
}
