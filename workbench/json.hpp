// A JSON value to build and print. The JSON library stays behind json.cpp, to keep rebuilds quick.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "flags/flag_spec.hpp"

namespace minispot {

class Json {
 public:
  Json();  // null
  Json(const FlagValue& value);
  Json(std::string_view text) : Json(FlagValue(std::string(text))) {}
  Json(const std::string& text) : Json(FlagValue(text)) {}
  Json(const char* text) : Json(std::string(text)) {}
  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Json(Number number) : Json(flag_value(number)) {}

  template <typename Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

  static Json object();
  static Json array();
  static Json list(const std::vector<std::string>& texts);

  // Members keep their order. Copies of a Json share its value.
  Json& set(std::string_view name, const Json& value);
  Json& add(const Json& item);

  std::string indented() const;
  std::string on_one_line() const;

 private:
  struct Value;
  std::shared_ptr<Value> _value;
};

}  // namespace minispot
