// The files that a command reads and writes for its user.
#pragma once

#include <string>

namespace minispot {

// "-" is standard input. `what` names the kind of file whose limit it is. Throws UsageError.
std::string read_text_file(const std::string& path, std::size_t limit, const char* what);

std::string_view without_byte_order_mark(std::string_view text);

// The file holds either all of the text or what it held before. Throws UsageError.
void replace_file(const std::string& path, std::string_view text);

}  // namespace minispot
