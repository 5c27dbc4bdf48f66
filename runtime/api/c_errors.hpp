// Where exceptions become the C API's statuses.
#pragma once

#include <cxxabi.h>

#include "runtime/api/minispot/minispot.hpp"
#include "runtime/heap/c_header.hpp"

namespace minispot {

// Notes the exception that is being handled as the thread's last error.
minispot_status note_current_exception() noexcept;

// pthread_exit and pthread_cancel unwind the stack by an exception of their own, which must go on.
minispot_status status_of_call(auto call) try {
  call();
  return MINISPOT_OK;
} catch (const abi::__forced_unwind&) {
  throw;
} catch (...) {
  return note_current_exception();
}

// Zero or null if it throws.
auto result_of_call(auto call) {
  decltype(call()) result{};
  status_of_call([&] { result = call(); });
  return result;
}

// The caller frees it.
inline char* text_for_c(const std::string& text) {
  char* const copy = strdup(text.c_str());
  if (copy == nullptr) throw std::bad_alloc();
  return copy;
}

template <typename T>
T* non_null(T* pointer, const char* what) {
  if (pointer == nullptr) throw std::invalid_argument(std::string(what) + " is null");
  return pointer;
}

}  // namespace minispot
