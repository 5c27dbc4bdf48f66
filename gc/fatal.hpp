// Reports of a program's mistakes, after which the heap is not to be trusted.
#pragma once

#include <span>
#include <string>

namespace minispot {

// Ends the process with the message and the calling thread's frames.
[[noreturn]] void fatal(const std::string& message);

// Prints the calls at these addresses to stderr, from the program's first own frame up to main. binutils'
// addr2line gives their names, and their lines if the program was built with -g. Where that tool is not
// installed, each is a file and an offset.
void print_programs_frames(std::span<void* const> return_addresses);

}  // namespace minispot
