#include "workbench/json.hpp"

#include <nlohmann/json.hpp>

namespace minispot {

struct Json::Value {
  nlohmann::ordered_json json;

  // An option may hold bytes that are no UTF-8, and JSON has no way to carry those.
  // All but printable ASCII is escaped, so that no control character reaches a terminal.
  std::string dump(int indent) const {
    return json.dump(indent, ' ', true, nlohmann::json::error_handler_t::replace);
  }
};

Json::Json() : _value(std::make_shared<Value>()) {}

Json::Json(const FlagValue& value) : Json() {
  std::visit([this](const auto& plain) { _value->json = plain; }, value);
}

Json Json::object() {
  Json object;
  object._value->json = nlohmann::ordered_json::object();
  return object;
}

Json Json::array() {
  Json array;
  array._value->json = nlohmann::ordered_json::array();
  return array;
}

Json Json::list(const std::vector<std::string>& texts) {
  Json list = array();
  for (const std::string& text : texts) list.add(text);
  return list;
}

Json& Json::set(std::string_view name, const Json& value) {
  _value->json[std::string(name)] = value._value->json;
  return *this;
}

Json& Json::add(const Json& item) {
  _value->json.push_back(item._value->json);
  return *this;
}

std::string Json::indented() const { return _value->dump(2) + '\n'; }

std::string Json::on_one_line() const { return _value->dump(-1); }

}  // namespace minispot
