// The only options that are ever passed to a real java. A pasted command line may hold anything, and many of
// java's options run a program or write a file, so this is a list of what is allowed and not of what is not.
#pragma once

#include <string_view>

namespace minispot {

bool is_harmless(std::string_view option);

}  // namespace minispot
