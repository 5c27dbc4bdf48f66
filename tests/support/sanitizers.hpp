// Long tests without threads give ThreadSanitizer nothing to find, and take it minutes. It gets a sample.
#pragma once

namespace minispot::testing {

#ifdef __SANITIZE_THREAD__
inline constexpr bool under_thread_sanitizer = true;
#else
inline constexpr bool under_thread_sanitizer = false;
#endif

inline bool is_in_sample(int index) { return !under_thread_sanitizer || index % 8 == 0; }

}  // namespace minispot::testing
